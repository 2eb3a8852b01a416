"""Pools patch tokens by their mean when they form a square grid, and otherwise reads the class token."""

import math

import torch
import torch.nn.functional as F
from torch import nn


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.embed = nn.Linear(12, 20)
        self.norm = nn.LayerNorm(20)
        self.mix = nn.Linear(20, 20)
        self.hidden = nn.Linear(20, 14)
        self.head = nn.Linear(14, 5)

    def forward(self, x):
        h = self.norm(self.embed(x))
        h = h + F.gelu(self.mix(h))
        pooled = h.mean(dim=1) if math.sqrt(h.shape[1]) % 1 == 0 else h[:, 0]
        return self.head(torch.tanh(self.hidden(pooled)))


torch.manual_seed(122)
example_inputs = (torch.randn(3, 17, 12),)
