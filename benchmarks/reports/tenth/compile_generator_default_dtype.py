"""https://github.com/pytorch/pytorch/issues/134030"""

import torch


class GradMode:
    def __init__(self, enabled):
        self.before = torch.is_grad_enabled()
        self.enabled = enabled

    def __enter__(self):
        torch._C._set_grad_enabled(self.enabled)

    def __exit__(self, *exc_info):
        torch._C._set_grad_enabled(self.before)


def in_double(t):
    try:
        torch.set_default_dtype(torch.float64)
        yield t + 1
    finally:
        torch.set_default_dtype(torch.float32)


def step(t):
    pending = in_double(t)
    with GradMode(True):
        result = next(pending)
    return result


data = torch.randn(2, 3)
step(data)
print("default dtype after the eager call:   ", torch.get_default_dtype())
torch.compile(step, backend="eager")(data)
print("default dtype after the compiled call:", torch.get_default_dtype())
