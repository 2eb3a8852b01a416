"""Self-attention over padded sequences, with a boolean mask that hides padded queries and keys."""

import torch
import torch.nn.functional as F
from torch import nn


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.norm = nn.LayerNorm(16)
        self.qkv = nn.Linear(16, 48)
        self.proj = nn.Linear(16, 16)
        self.head = nn.Linear(16, 5)

    def forward(self, x, lengths):
        q, k, v = self.qkv(self.norm(x)).view(3, 7, 3, 2, 8).permute(2, 0, 3, 1, 4).unbind(0)
        valid = torch.arange(7) < lengths[:, None]
        mask = valid[:, None, :, None] & valid[:, None, None, :]
        mixed = F.scaled_dot_product_attention(q, k, v, attn_mask=mask)
        h = x + self.proj(mixed.transpose(1, 2).flatten(2))
        return self.head(F.gelu(h))


torch.manual_seed(59)
example_inputs = (torch.randn(3, 7, 16), torch.tensor([7, 4, 5]))
