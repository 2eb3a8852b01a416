"""Weights item features by their integer counts, clamped to a fractional range, and scores the basket."""

import torch
import torch.nn.functional as F
from torch import nn


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.embed = nn.Linear(8, 16)
        self.norm = nn.LayerNorm(16)
        self.hidden = nn.Linear(16, 10)
        self.head = nn.Linear(10, 3)

    def forward(self, x, counts):
        h = F.relu(self.norm(self.embed(x)))
        weights = counts.clamp(min=0.5, max=3.5)
        pooled = (h * weights.unsqueeze(-1)).mean(dim=1)
        return self.head(torch.tanh(self.hidden(pooled)))


torch.manual_seed(80)
example_inputs = (torch.randn(4, 6, 8), torch.randint(0, 6, (4, 6)))
