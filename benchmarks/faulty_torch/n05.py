"""A streaming block that updates a memory and reads its first rows through a second buffer."""

import torch
import torch.nn.functional as F
from torch import nn


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.embed = nn.Linear(10, 12)
        self.norm = nn.LayerNorm(12)
        self.head = nn.Linear(12, 5)
        self.register_buffer("memory", torch.zeros(6, 12))
        self.register_buffer("recent", self.memory[:2], persistent=False)

    def forward(self, x):
        h = torch.tanh(self.norm(self.embed(x)))
        self.memory.add_(h.mean(dim=0))
        h = h + self.recent.sum(dim=0)
        return self.head(F.gelu(h)).log_softmax(dim=-1)


torch.manual_seed(105)
example_inputs = (torch.randn(3, 6, 10),)
