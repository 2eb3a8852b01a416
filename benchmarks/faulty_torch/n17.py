"""A sequence block that drops two warm-up steps and frames the rest into overlapping windows."""

import torch
import torch.nn.functional as F
from torch import nn


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.norm = nn.LayerNorm(10)
        self.embed = nn.Linear(10, 8)
        self.frame = nn.Linear(24, 12)
        self.head = nn.Linear(12, 4)

    def forward(self, x):
        h = self.embed(F.gelu(self.norm(x)))
        body = h[2:].clone()
        windows = body.as_strided((7, 24), (8, 1), 0)
        h = F.relu(self.frame(windows * 0.5))
        return self.head(h)


torch.manual_seed(117)
example_inputs = (torch.randn(11, 10),)
