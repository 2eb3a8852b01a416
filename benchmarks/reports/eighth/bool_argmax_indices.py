"""https://github.com/pytorch/pytorch/pull/185157"""

import torch


def extreme_positions(mask):
    return mask.max(1)[1], mask.min(1)[1]


torch.manual_seed(0)
mask = torch.rand(4, 64) > 0.5

expected = extreme_positions(mask)
actual = torch.compile(extreme_positions)(mask)
print("eager:   ", expected)
print("inductor:", actual)
torch.testing.assert_close(actual, expected)
