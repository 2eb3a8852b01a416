"""A slot-style attention layer whose softmax runs over the queries."""

import torch
from torch import nn


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.norm = nn.LayerNorm(16)
        self.q = nn.Linear(16, 16)
        self.k = nn.Linear(16, 16)
        self.v = nn.Linear(16, 16)
        self.out = nn.Linear(16, 16)

    def forward(self, x):
        h = self.norm(x)
        q = self.q(h).view(2, 6, 2, 8).transpose(1, 2)
        k = self.k(h).view(2, 6, 2, 8).transpose(1, 2)
        v = self.v(h).view(2, 6, 2, 8).transpose(1, 2)
        weights = (q @ k.transpose(-2, -1) / 2.0).softmax(dim=-2)
        h = (weights @ v).transpose(1, 2).reshape(2, 6, 16)
        return x + self.out(h)


torch.manual_seed(113)
example_inputs = (torch.randn(2, 6, 16),)
