"""https://github.com/pytorch/pytorch/issues/187027"""

import torch


def doubled_backwards(t):
    flat = (t + 1).flatten()
    return flat.repeat_interleave(2).flip(0)


t = torch.randn(8, 8)
print("eager:", doubled_backwards(t))
print("dynamic:", torch.compile(doubled_backwards, dynamic=True)(t))
