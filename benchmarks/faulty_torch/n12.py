"""A classifier that returns its label-smoothed loss for each example."""

import torch
import torch.nn.functional as F
from torch import nn


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.embed = nn.Linear(12, 20)
        self.norm = nn.LayerNorm(20)
        self.mix = nn.Linear(20, 20)
        self.head = nn.Linear(20, 6)

    def forward(self, x, labels, weights):
        h = F.gelu(self.norm(self.embed(x)))
        h = h + F.relu(self.mix(h))
        logits = self.head(h) / 0.25
        loss = F.cross_entropy(logits, labels, reduction="none", label_smoothing=0.2)
        return loss * weights


torch.manual_seed(112)
example_inputs = (torch.randn(5, 12), torch.randint(0, 6, (5,)), torch.rand(5) + 0.5)
