"""Shrinks a feature map with an antialiased resize between two convolution blocks and scores each pixel."""

import torch
import torch.nn.functional as F
from torch import nn


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.stem = nn.Conv2d(3, 8, 3, padding=1)
        self.norm1 = nn.GroupNorm(2, 8)
        self.conv = nn.Conv2d(8, 8, 3, padding=1)
        self.norm2 = nn.GroupNorm(4, 8)
        self.head = nn.Conv2d(8, 2, 1)

    def forward(self, x):
        h = F.relu(self.norm1(self.stem(x)))
        h = F.interpolate(h, scale_factor=0.6, mode="bilinear", antialias=True)
        h = h + F.gelu(self.norm2(self.conv(h)))
        return torch.sigmoid(self.head(h))


torch.manual_seed(31)
example_inputs = (torch.randn(2, 3, 18, 23),)
