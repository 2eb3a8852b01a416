"""https://github.com/pytorch/pytorch/issues/195589"""

import torch
from torch import nn

WIDTH = 8


class GroupedAttention(nn.Module):
    def __init__(self):
        super().__init__()
        self.proj = nn.Linear(WIDTH, WIDTH)

    def forward(self, query, key, value):
        query = query.view(1, 1, 2, 1, WIDTH)
        key, value = key.view(1, 1, 2, 2, WIDTH), value.view(1, 1, 2, 2, WIDTH)
        weights = torch.softmax(query @ key.transpose(-2, -1) / WIDTH**0.5, dim=-1)
        return self.proj((weights @ value).view(2, 1, WIDTH))


net = GroupedAttention().eval()
args = [torch.randn(2, length, WIDTH) for length in (1, 2, 2)]

with torch.no_grad():
    print("eager shape:", net(*args).shape)
    print("compiled shape:", torch.compile(net)(*args).shape)
