"""A sequence block that adds a strided summary of a short context to every step."""

import torch
import torch.nn.functional as F
from torch import nn


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.embed = nn.Linear(10, 16)
        self.context = nn.Linear(10, 16)
        self.norm = nn.LayerNorm(16)
        self.head = nn.Linear(16, 4)

    def forward(self, x, context):
        h = F.relu(self.embed(x))
        c = torch.tanh(self.context(context))
        summary = c[:, ::8]
        h = self.norm(h + summary)
        return self.head(F.silu(h)).log_softmax(dim=-1)


torch.manual_seed(102)
example_inputs = (torch.randn(3, 5, 10), torch.randn(3, 7, 10))
