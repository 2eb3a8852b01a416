"""Encodes sensor readings and uses a learned default for rows with a reading that is not finite."""

import torch
import torch.nn.functional as F
from torch import nn


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.encode = nn.Linear(7, 18)
        self.norm = nn.LayerNorm(18)
        self.default = nn.Parameter(torch.randn(18))
        self.hidden = nn.Linear(18, 18)
        self.head = nn.Linear(18, 3)

    def forward(self, x):
        h = self.norm(F.relu(self.encode(torch.nan_to_num(x, 0.0, 0.0, 0.0))))
        broken = torch.isnan((x * 0).sum(dim=-1, keepdim=True))
        h = torch.where(broken, self.default, h)
        return self.head(F.gelu(self.hidden(h)))


torch.manual_seed(17)
example_inputs = (torch.log(torch.randn(8, 7) + 1.5),)
