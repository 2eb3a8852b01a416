"""Refines a latent code by one gradient step on a quantized energy, with a straight-through rounding."""

import torch
import torch.nn.functional as F
from torch import nn


class RoundThrough(torch.autograd.Function):
    @staticmethod
    def forward(x):
        return torch.round(x)

    @staticmethod
    def setup_context(ctx, inputs, output):
        pass

    @staticmethod
    def backward(ctx, grad):
        return grad


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.encode = nn.Linear(10, 14)
        self.norm = nn.LayerNorm(14)
        self.prototype = nn.Parameter(torch.randn(14))
        self.hidden = nn.Linear(14, 14)
        self.head = nn.Linear(14, 3)

    def forward(self, x):
        z = self.norm(F.gelu(self.encode(x)))

        def energy(code):
            return RoundThrough.apply(code).square().sum()

        z = z - 0.2 * torch.func.grad(energy)(z - self.prototype)
        return self.head(F.relu(self.hidden(z)))


torch.manual_seed(136)
example_inputs = (torch.randn(6, 10),)
