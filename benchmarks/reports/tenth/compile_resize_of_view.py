"""https://github.com/pytorch/pytorch/issues/191449"""

import torch


def grow_view(t):
    shifted = t + 1
    flat = shifted.view(-1)
    flat.resize_(12)
    return shifted + 1


start = torch.zeros(1)
print("eager:   ", grow_view(start.clone()))
print("compiled:", torch.compile(grow_view, backend="inductor")(start.clone()))
