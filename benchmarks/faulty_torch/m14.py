"""Adds sinusoidal features of positions, counted in double precision from a fixed step, to a sequence."""

import torch
import torch.nn.functional as F
from torch import nn


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.embed = nn.Linear(6, 16)
        self.position = nn.Linear(1, 16)
        self.norm = nn.LayerNorm(16)
        self.head = nn.Linear(16, 4)

    def forward(self, x):
        h = F.relu(self.embed(x))
        step = torch.full((x.shape[0], x.shape[1]), 0.7, dtype=torch.bfloat16)
        time = step.cumsum(1, dtype=torch.float64)
        wave = torch.sin(time * 40.0).float().unsqueeze(-1)
        h = self.norm(h + self.position(wave))
        return self.head(F.gelu(h))


torch.manual_seed(101)
example_inputs = (torch.randn(2, 48, 6),)
