"""Adds a time-of-day embedding, taken at the end of each window of readings, and forecasts from it."""

import torch
import torch.nn.functional as F
from torch import nn


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.embed = nn.Linear(5, 16)
        self.norm = nn.LayerNorm(16)
        self.phase = nn.Linear(1, 16)
        self.head = nn.Linear(16, 2)

    def forward(self, x, start_seconds):
        h = F.relu(self.norm(self.embed(x))).mean(dim=1)
        duration = torch.full((x.shape[0], 1), x.shape[1])
        second = (start_seconds + duration) % 60
        h = h + torch.tanh(self.phase(second.float() / 30))
        return self.head(F.gelu(h))


torch.manual_seed(87)
example_inputs = (torch.randn(4, 13, 5), torch.randint(1_700_000_000, 1_700_090_000, (4, 1)))
