"""Cuts a waveform into Hamming-windowed frames, filters them and classifies the pooled log energies."""

import torch
import torch.nn.functional as F
from torch import nn


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.gain = nn.Conv1d(1, 1, 5, padding=2)
        self.filters = nn.Linear(32, 20, bias=False)
        self.norm = nn.LayerNorm(20)
        self.head = nn.Linear(20, 6)

    def forward(self, wave):
        frames = self.gain(wave).reshape(3, 5, 32)
        frames = frames * torch.hamming_window(32)
        energy = torch.log(self.filters(frames).square() + 1e-3)
        h = F.gelu(self.norm(energy)).mean(dim=1)
        return self.head(h)


torch.manual_seed(108)
example_inputs = (torch.randn(3, 1, 160),)
