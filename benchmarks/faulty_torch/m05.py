"""A graph layer that averages the messages arriving at each node and then classifies the nodes."""

import torch
import torch.nn.functional as F
from torch import nn


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.embed = nn.Linear(9, 16)
        self.message = nn.Linear(16, 16)
        self.norm = nn.LayerNorm(16)
        self.head = nn.Linear(16, 3)

    def forward(self, x, source, target):
        h = F.relu(self.embed(x))
        messages = torch.tanh(self.message(h[source]))
        index = target.unsqueeze(1).expand_as(messages)
        pooled = torch.zeros_like(h).scatter_reduce(0, index, messages, "mean", include_self=False)
        return self.head(F.gelu(self.norm(h + pooled)))


torch.manual_seed(38)
example_inputs = (torch.randn(7, 9), torch.randint(0, 7, (22,)), torch.randint(0, 7, (22,)))
