"""Attention pooling that pushes padded steps down with a large number times a half-precision mask."""

import torch
import torch.nn.functional as F
from torch import nn


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.embed = nn.Linear(9, 16)
        self.norm = nn.LayerNorm(16)
        self.score = nn.Linear(16, 1)
        self.head = nn.Linear(16, 4)

    def forward(self, x, lengths):
        h = torch.tanh(self.norm(self.embed(x)))
        padding = (torch.arange(8) >= lengths[:, None]).half()
        scores = self.score(h).squeeze(-1) + padding * -1e9
        weights = torch.softmax(scores, dim=-1)
        return self.head(F.gelu((h * weights.unsqueeze(-1)).sum(dim=1)))


torch.manual_seed(129)
example_inputs = (torch.randn(3, 8, 9), torch.tensor([8, 5, 3]))
