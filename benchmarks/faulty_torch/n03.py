"""A gated block that shares each gate between two channels and then takes a softmax over channels."""

import torch
import torch.nn.functional as F
from torch import nn


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.embed = nn.Linear(10, 12)
        self.norm = nn.LayerNorm(12)
        self.gate = nn.Linear(12, 6)
        self.head = nn.Linear(12, 4)

    def forward(self, x):
        h = F.relu(self.norm(self.embed(x)))
        gate = torch.sigmoid(self.gate(h)).repeat_interleave(2, dim=-1)
        weights = torch.softmax((h * gate).unsqueeze(1), dim=-1)
        return self.head(weights.squeeze(1) * h + h)


torch.manual_seed(103)
example_inputs = (torch.randn(2, 7, 10),)
