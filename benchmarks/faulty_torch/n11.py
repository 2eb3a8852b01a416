"""A half-precision self-attention layer with a boolean mask."""

import torch
import torch.nn.functional as F
from torch import nn


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.norm = nn.LayerNorm(16)
        self.qkv = nn.Linear(16, 48)
        self.half()

    def forward(self, x, mask):
        q, k, v = self.qkv(self.norm(x)).view(2, 6, 3, 2, 8).permute(2, 0, 3, 1, 4).unbind(0)
        h = F.scaled_dot_product_attention(q, k, v, attn_mask=mask)
        h = h.transpose(1, 2).reshape(2, 6, 16)
        return torch.tanh(F.relu(h))


torch.manual_seed(111)
example_inputs = (torch.randn(2, 6, 16).half(), torch.ones(6, 6, dtype=torch.bool).tril())
