"""A block that bins each feature by a width, where an infinite width keeps only the sign."""

import torch
import torch.nn.functional as F
from torch import nn


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.embed = nn.Linear(10, 8)
        self.norm = nn.LayerNorm(8)
        self.mix = nn.Linear(8, 8)
        self.head = nn.Linear(8, 4)
        self.register_buffer("width", torch.tensor([0.5, 1.0, 2.0, float("inf")] * 2))

    def forward(self, x):
        h = self.norm(self.embed(x))
        bins = torch.div(h, self.width, rounding_mode="floor")
        h = F.relu(h) + torch.tanh(self.mix(bins * 0.5))
        return self.head(F.gelu(h) + h)


torch.manual_seed(107)
example_inputs = (torch.randn(5, 10),)
