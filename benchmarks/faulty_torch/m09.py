"""Reads a sequence of soft bits as a binary fraction and decodes it together with pooled features."""

import torch
import torch.nn.functional as F
from torch import nn


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.embed = nn.Linear(6, 12)
        self.norm = nn.LayerNorm(12)
        self.bits = nn.Linear(12, 12)
        self.head = nn.Linear(12, 4)

    def forward(self, x):
        steps = x.shape[1]
        h = F.relu(self.norm(self.embed(x)))
        bits = torch.sigmoid(self.bits(h))
        places = torch.exp2(torch.arange(steps, dtype=torch.float32))
        fraction = (bits * places[:, None]).sum(dim=1) / 2**steps
        return self.head(torch.tanh(fraction + h.mean(dim=1)))


torch.manual_seed(66)
example_inputs = (torch.randn(3, 31, 6),)
