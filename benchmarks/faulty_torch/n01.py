"""A keypoint head that reports the place and strength of the peak in each patch of a spectrogram."""

import torch
import torch.nn.functional as F
from torch import nn


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.embed = nn.Linear(10, 14)
        self.norm = nn.LayerNorm(14)
        self.proj = nn.Linear(14, 14)
        self.head = nn.Linear(12, 6)

    def forward(self, x):
        h = self.proj(F.gelu(self.norm(self.embed(x))))
        peak, place = F.max_pool2d(h.transpose(2, 3), 7, return_indices=True)
        row = (place // 14).float() / 14
        col = (place % 14).float() / 14
        features = torch.cat([peak.flatten(2), row.flatten(2), col.flatten(2)], dim=-1)
        return self.head(features)


torch.manual_seed(101)
example_inputs = (torch.randn(2, 3, 14, 10),)
