"""https://github.com/pytorch/pytorch/issues/168236"""

import torch
import torch.nn.functional as F
from torch import nn


class Net(nn.Module):
    def __init__(self):
        super().__init__()
        self.first = nn.Conv2d(1, 4, 3, padding=1)
        self.second = nn.Conv2d(4, 8, 3, padding=1)

    def forward(self, images):
        h = F.max_pool2d(self.first(images).relu(), 2)
        h = self.second(h).sigmoid().view(images.size(0), -1)
        scaled = nn.Parameter(h)
        with torch.no_grad():
            scaled.mul_(1.25)
        doubled = nn.Parameter(torch.cat([h, h], 1))
        copied = nn.Parameter(torch.zeros_like(h) + h)
        labels = torch.randint(0, 10, (h.size(0),))
        return F.cross_entropy(h, labels), scaled, doubled, copied


net = Net()
batch = torch.randn(2, 1, 12, 12)
print("eager loss:", net(batch)[0])
print("compiled loss:", torch.compile(net)(batch)[0])
