"""A small convolutional classifier whose pooling divides each window's sum by two."""

import torch
import torch.nn.functional as F
from torch import nn


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.conv1 = nn.Conv2d(3, 8, 3, padding=1)
        self.norm = nn.BatchNorm2d(8)
        self.conv2 = nn.Conv2d(8, 12, 3, padding=1)
        self.head = nn.Linear(12, 5)

    def forward(self, x):
        h = F.relu(self.norm(self.conv1(x)))
        h = F.avg_pool2d(h, 3, divisor_override=2)
        h = F.silu(self.conv2(h))
        h = F.adaptive_avg_pool2d(h, 1).flatten(1)
        return self.head(h).log_softmax(dim=-1)


torch.manual_seed(115)
example_inputs = (torch.randn(2, 3, 12, 12),)
