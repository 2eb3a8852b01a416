"""A sequence encoder that drops the steps left over after whole groups of four."""

import torch
import torch.nn.functional as F
from torch import nn


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.embed = nn.Linear(10, 16)
        self.norm = nn.LayerNorm(16)
        self.mix = nn.Linear(16, 16)
        self.head = nn.Linear(16, 4)

    def forward(self, x):
        h = F.gelu(self.norm(self.embed(x)))
        spare = -(h.shape[1] + 4) % -4
        if spare > -4:
            h = h[:, : h.shape[1] // 4 * 4]
        h = h + torch.tanh(self.mix(h))
        return self.head(h.mean(dim=1)).log_softmax(dim=-1)


torch.manual_seed(109)
example_inputs = (torch.randn(3, 7, 10),)
