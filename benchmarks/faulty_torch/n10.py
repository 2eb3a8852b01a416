"""A recurrent cell that keeps its state in a buffer and also returns the previous state."""

import torch
import torch.nn.functional as F
from torch import nn


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.embed = nn.Linear(10, 12)
        self.norm = nn.LayerNorm(12)
        self.recur = nn.Linear(12, 12)
        self.head = nn.Linear(12, 4)
        self.register_buffer("state", torch.full((3, 12), 0.1))

    def forward(self, x):
        h = F.relu(self.norm(self.embed(x)))
        previous = self.state
        new = torch.tanh(h + self.recur(previous))
        self.state = 0.7 * new + 0.3 * previous
        return self.head(new), previous


torch.manual_seed(110)
example_inputs = (torch.randn(3, 10),)
