"""Self-attention in which each step sees only earlier steps, through an additive float mask."""

import torch
import torch.nn.functional as F
from torch import nn


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.norm = nn.LayerNorm(24)
        self.qkv = nn.Linear(24, 72)
        self.proj = nn.Linear(24, 24)
        self.head = nn.Linear(24, 5)

    def forward(self, x):
        q, k, v = self.qkv(self.norm(x)).view(2, 6, 3, 3, 8).permute(2, 0, 3, 1, 4).unbind(0)
        mask = torch.full((6, 6), float("-inf")).triu()
        mixed = F.scaled_dot_product_attention(q, k, v, attn_mask=mask)
        h = x + self.proj(mixed.transpose(1, 2).flatten(2))
        return self.head(F.silu(h))


torch.manual_seed(115)
example_inputs = (torch.randn(2, 6, 24),)
