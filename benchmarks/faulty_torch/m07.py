"""Keeps a block of token features when a byte flag is set and scores tokens against their pooled summary."""

import torch
import torch.nn.functional as F
from torch import nn


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.embed = nn.Linear(6, 14)
        self.norm = nn.LayerNorm(14)
        self.summary = nn.Linear(14, 14)
        self.head = nn.Linear(14, 3)

    def forward(self, x):
        h = F.gelu(self.norm(self.embed(x)))
        keep = torch.tensor(1, dtype=torch.uint8)
        kept = h[keep].reshape(-1, 14)
        summary = torch.tanh(self.summary(kept.mean(dim=0)))
        return self.head(F.relu(h + summary))


torch.manual_seed(52)
example_inputs = (torch.randn(5, 4, 6),)
