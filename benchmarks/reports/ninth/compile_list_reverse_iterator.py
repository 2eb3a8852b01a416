"""https://github.com/pytorch/pytorch/pull/197454"""

import torch


def apply_last_two(t, factors):
    remaining = iter(factors)
    return t * next(remaining) - next(remaining)


data = torch.arange(3.0)
expected = apply_last_two(data, reversed([2, 4, 8]))
actual = torch.compile(apply_last_two, backend="eager", fullgraph=True)(data, reversed([2, 4, 8]))
torch.testing.assert_close(actual, expected)
