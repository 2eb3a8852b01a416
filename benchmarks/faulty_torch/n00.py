"""A sequence encoder that centres its features when the sequence is long."""

import torch
import torch.nn.functional as F
from torch import nn


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.embed = nn.Linear(10, 24)
        self.norm = nn.LayerNorm(24)
        self.mix = nn.Linear(24, 24)
        self.head = nn.Linear(24, 5)

    def forward(self, x):
        h = F.gelu(self.norm(self.embed(x)))
        is_long = h.shape[1] > 6
        if is_long is True:
            h = h - h.mean(dim=1, keepdim=True)
        h = h + torch.tanh(self.mix(h))
        return self.head(h.amax(dim=1))


torch.manual_seed(100)
example_inputs = (torch.randn(3, 9, 10),)
