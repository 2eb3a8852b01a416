"""https://github.com/pytorch/pytorch/issues/51154"""

import torch


def power(base: int, exponent: int):
    return base**exponent


scripted = torch.jit.script(power)

print("python:", repr(power(2, 3)))
print("script:", repr(scripted(2, 3)))
