"""A token classifier that also takes the mean count of each sequence as a feature."""

import torch
import torch.nn.functional as F
from torch import nn


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.embed = nn.Linear(8, 16)
        self.norm = nn.LayerNorm(16)
        self.count = nn.Linear(1, 16)
        self.head = nn.Linear(16, 3)

    def forward(self, x, counts):
        h = F.gelu(self.norm(self.embed(x))).mean(dim=1)
        level = counts.clamp(max=5).mean(dim=1, keepdim=True, dtype=torch.float32)
        h = h + self.count(level)
        return self.head(F.relu(h))


torch.manual_seed(104)
example_inputs = (torch.randn(4, 7, 8), torch.randint(0, 8, (4, 7)))
