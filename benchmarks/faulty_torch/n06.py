"""A two-branch block that joins its branches and then blanks some rows of one of them for a side head."""

import torch
import torch.nn.functional as F
from torch import nn


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.left = nn.Linear(10, 8)
        self.right = nn.Linear(10, 8)
        self.norm = nn.LayerNorm(16)
        self.head = nn.Linear(16, 4)
        self.side = nn.Linear(8, 4)

    def forward(self, x, rows):
        a = torch.tanh(self.left(x))
        b = F.relu(self.right(x))
        joined = torch.cat([a, b], dim=1)
        a[rows] = 0.0
        side = self.side(a)
        return self.head(self.norm(joined + side.mean())), side


torch.manual_seed(106)
example_inputs = (torch.randn(6, 10), torch.tensor([1, 4]))
