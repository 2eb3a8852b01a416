"""https://github.com/pytorch/pytorch/issues/183988"""

import torch


def shuffle_rows(table):
    order = torch.randperm(table.shape[0])
    return table[order]


table = torch.randn(10, 3)
print("eager:", shuffle_rows(table).shape)
print("compiled:", torch.compile(shuffle_rows)(table).shape)
