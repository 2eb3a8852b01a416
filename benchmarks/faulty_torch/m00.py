"""Writes new entries into a memory bank, fades the bank when it grows large, and reads the fresh copy."""

import torch
import torch.nn.functional as F
from torch import nn


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.encode = nn.Linear(12, 20)
        self.norm = nn.LayerNorm(20)
        self.query = nn.Linear(12, 20)
        self.head = nn.Linear(20, 5)

    def forward(self, x, bank, slots):
        entries = self.norm(F.gelu(self.encode(x))).detach()
        query = torch.tanh(self.query(x))
        fresh = bank.index_put((slots,), entries)
        bank.copy_(fresh)
        if entries.abs().max() > 1.0:
            bank.mul_(0.5)
        weights = torch.softmax(query @ fresh.t(), dim=-1)
        return self.head(F.relu(weights @ fresh))


torch.manual_seed(3)
example_inputs = (torch.randn(3, 12), torch.randn(9, 20), torch.tensor([1, 4, 7]))
