"""Damps short, regularly spaced stretches of a convolved signal in place and classifies the signal."""

import torch
import torch.nn.functional as F
from torch import nn


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.conv = nn.Conv1d(2, 6, 3, padding=1)
        self.norm = nn.GroupNorm(2, 6)
        self.hidden = nn.Linear(6 * 23, 16)
        self.head = nn.Linear(16, 4)

    def forward(self, x):
        h = F.silu(self.norm(self.conv(x))) + 0.1
        h.unfold(2, 3, 5).mul_(0.25)
        h = torch.tanh(self.hidden(h.flatten(1)))
        return F.log_softmax(self.head(h), dim=-1)


torch.manual_seed(24)
example_inputs = (torch.randn(4, 2, 23),)
