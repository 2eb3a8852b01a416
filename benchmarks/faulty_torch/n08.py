"""A sequence block with a position feature that is capped at half of the sequence length."""

import torch
import torch.nn.functional as F
from torch import nn


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.embed = nn.Linear(10, 16)
        self.norm = nn.LayerNorm(16)
        self.position = nn.Linear(1, 16)
        self.head = nn.Linear(16, 4)

    def forward(self, x, positions):
        h = F.gelu(self.norm(self.embed(x)))
        capped = positions.clamp(max=x.shape[1] / 2)
        h = h + self.position(capped.float().unsqueeze(-1))
        return self.head(F.relu(h))


torch.manual_seed(108)
example_inputs = (torch.randn(3, 7, 10), torch.randint(0, 7, (3, 7)))
