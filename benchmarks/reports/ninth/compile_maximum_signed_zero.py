"""https://github.com/pytorch/pytorch/pull/194472"""

import torch


def larger(a, b):
    return torch.maximum(a, b)


plus = torch.tensor([0.0])
minus = torch.tensor([-0.0])

print(larger(plus, minus))
print(torch.compile(larger)(plus, minus))  # the sign is flipped
