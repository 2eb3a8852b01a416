"""Mixes the log-likelihoods of a sequence under two Gaussian predictors and scores the result."""

import torch
import torch.nn.functional as F
from torch import nn


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.encode = nn.Linear(12, 20)
        self.norm = nn.LayerNorm(20)
        self.first = nn.Linear(20, 12)
        self.second = nn.Linear(20, 12)
        self.head = nn.Linear(1, 3)

    def forward(self, x):
        h = F.gelu(self.norm(self.encode(x)))
        log_a = -0.5 * (x - self.first(h)).square().sum(dim=(1, 2))
        log_b = -0.5 * (x - self.second(h)).square().sum(dim=(1, 2))
        mixture = torch.logaddexp(log_a, log_b)
        return torch.tanh(self.head(mixture.unsqueeze(-1) / 360))


torch.manual_seed(94)
example_inputs = (torch.randn(4, 30, 12),)
