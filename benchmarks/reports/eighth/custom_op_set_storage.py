"""https://github.com/pytorch/pytorch/pull/186179"""

import torch


@torch.library.custom_op("demo::rebind", mutates_args=("target",))
def rebind(target: torch.Tensor, source: torch.Tensor) -> None:
    target.set_(source)


@rebind.register_fake
def _(target, source):
    target.set_(source)


def step(target, source):
    rebind(target, source)
    return target + 1


expected = step(torch.zeros(2), torch.ones(2, 3))
print("eager:", expected)
actual = torch.compile(step)(torch.zeros(2), torch.ones(2, 3))
torch.testing.assert_close(actual, expected)
