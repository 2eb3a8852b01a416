"""Pools a sequence by a sum over a floored length or by a maximum, as a gate decides, and classifies it."""

import torch
import torch.nn.functional as F
from torch import nn


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.embed = nn.Linear(10, 24)
        self.norm = nn.LayerNorm(24)
        self.gate = nn.Linear(24, 1)
        self.mix = nn.Linear(24, 16)
        self.head = nn.Linear(16, 4)

    def forward(self, x):
        h = self.norm(F.silu(self.embed(x)))
        confidence = torch.sigmoid(self.gate(h)).mean()

        def average(t):
            return t.sum(dim=1) / max(t.shape[1], 4)

        def peak(t):
            return t.amax(dim=1)

        pooled = torch.cond(confidence > 0.1, average, peak, (h,))
        return self.head(torch.tanh(self.mix(pooled)))


torch.manual_seed(10)
example_inputs = (torch.randn(3, 11, 10),)
