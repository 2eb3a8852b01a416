"""https://github.com/pytorch/pytorch/issues/144344"""

import torch


def gradient_with(factor):
    """Stands for one run of the program, with `factor` edited into the backward formula."""
    torch._dynamo.reset()

    @torch.library.custom_op("demo::passthrough", mutates_args=())
    def passthrough(t: torch.Tensor) -> torch.Tensor:
        return t.clone()

    passthrough.register_fake(lambda t: torch.empty_like(t))
    passthrough.register_autograd(lambda ctx, upstream: factor * upstream)

    @torch.compile
    def apply(t):
        return torch.ops.demo.passthrough(t)

    leaf = torch.zeros((), requires_grad=True)
    apply(leaf).backward()
    return leaf.grad


print(gradient_with(1.0))  # 1, as it should be
print(gradient_with(3.0))  # should be 3, but is 1 again
