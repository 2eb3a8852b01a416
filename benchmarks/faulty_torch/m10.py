"""Scores pairs of embeddings at a low temperature and predicts from the log-probabilities of a match."""

import torch
import torch.nn.functional as F
from torch import nn


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.left = nn.Linear(10, 16)
        self.right = nn.Linear(10, 16)
        self.norm = nn.LayerNorm(16)
        self.hidden = nn.Linear(6, 12)
        self.head = nn.Linear(12, 2)

    def forward(self, a, b):
        u = self.norm(self.left(a))
        v = self.norm(self.right(b))
        log_match = F.logsigmoid(u @ v.t() / 0.03)
        return self.head(F.gelu(self.hidden(log_match * 0.01)))


torch.manual_seed(73)
example_inputs = (torch.randn(5, 10), torch.randn(6, 10))
