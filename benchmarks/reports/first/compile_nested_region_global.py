# https://github.com/pytorch/pytorch/issues/191821, red on torch 2.13.0
# A nested compile region keeps reading the first value of a global that the caller rebinds.
from dataclasses import dataclass

import torch


@dataclass
class Carry:
    value: torch.Tensor


carry = Carry(torch.tensor(0))


@torch.compiler.nested_compile_region
def step():
    return carry.value + 5


def loop(value):
    global carry
    for _ in range(3):
        carry = Carry(value)
        value = step()
    return value


start = torch.tensor(0)
want = loop(start)
got = torch.compile(loop, backend="eager", fullgraph=True)(start)
print(f"eager {want}, compiled {got}")
torch.testing.assert_close(got, want)
