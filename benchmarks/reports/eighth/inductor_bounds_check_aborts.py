"""https://github.com/pytorch/pytorch/issues/126691"""

import torch


@torch.compile
def pick_rows(table):
    # Most of these row numbers are out of range, so an exception is expected.
    rows = torch.arange(1, -table.numel() - 1, -1)
    return table[rows]


table = torch.rand(1024, 128)
pick_rows(table)
