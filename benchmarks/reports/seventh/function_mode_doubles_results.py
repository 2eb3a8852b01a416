import torch


class Doubling(torch.overrides.TorchFunctionMode):
    def __torch_function__(self, func, types, args=(), kwargs=None):
        return func(*args, **(kwargs or {})) * 2


@torch.compile(backend="aot_eager")
def flatten(t):
    return t.view(-1)


t = torch.ones(3)
with Doubling():
    flat = flatten(t)
