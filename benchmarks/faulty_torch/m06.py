"""Averages a sequence over its valid steps, which are all marked valid when a context is present."""

import torch
import torch.nn.functional as F
from torch import nn


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.embed = nn.Linear(8, 20)
        self.context = nn.Linear(8, 20)
        self.norm = nn.LayerNorm(20)
        self.hidden = nn.Linear(20, 12)
        self.head = nn.Linear(12, 4)

    def forward(self, x, context):
        h = self.embed(x) + self.context(context).mean(dim=1, keepdim=True)
        h = F.gelu(self.norm(h))
        valid = torch.full((x.shape[1],), context.shape[1], dtype=torch.bool)
        pooled = h.sum(dim=1) / valid.sum()
        return self.head(torch.tanh(self.hidden(pooled)))


torch.manual_seed(45)
example_inputs = (torch.randn(3, 6, 8), torch.randn(3, 5, 8))
