"""https://github.com/pytorch/pytorch/pull/190530"""

import torch


def total(left, right):
    return left + right


left = torch.zeros(0, dtype=torch.complex64)
right = torch.zeros(0, dtype=torch.complex64)
expected = total(left, right)
actual = torch.compile(total)(left, right)
torch.testing.assert_close(actual, expected)
