"""A scorer that reads how much each step attends to itself under a causal mask."""

import torch
from torch import nn


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.norm = nn.LayerNorm(12)
        self.q = nn.Linear(12, 8)
        self.k = nn.Linear(12, 8)
        self.head = nn.Linear(5, 3)
        self.register_buffer("future", torch.ones(5, 5, dtype=torch.bool).triu(1))

    def forward(self, x):
        h = self.norm(x)
        scores = self.q(h) @ self.k(h).transpose(1, 2) * 0.35
        scores = scores.masked_fill(self.future, float("-inf"))
        own = scores.log_softmax(dim=-1).diagonal(dim1=1, dim2=2)
        return self.head(own.exp())


torch.manual_seed(114)
example_inputs = (torch.randn(2, 5, 12),)
