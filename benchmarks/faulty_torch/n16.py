"""A matched filter that correlates features with a stored template in the frequency domain."""

import torch
import torch.nn.functional as F
from torch import nn


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.embed = nn.Linear(10, 16)
        self.norm = nn.LayerNorm(16)
        self.head = nn.Linear(16, 4)
        template = torch.exp(-0.4 * torch.arange(16.0))
        self.register_buffer("response", torch.fft.rfft(template).conj())

    def forward(self, x):
        h = F.gelu(self.embed(x))
        spectrum = torch.fft.rfft(h) * self.response
        h = h + torch.fft.irfft(spectrum, n=16)
        return self.head(F.relu(self.norm(h))).log_softmax(dim=-1)


torch.manual_seed(116)
example_inputs = (torch.randn(4, 10),)
