"""https://github.com/pytorch/pytorch/issues/139756"""

import torch
from torch import nn
from torch.autograd import forward_ad

net = nn.Sequential(nn.Linear(3, 3), nn.BatchNorm1d(3), nn.Linear(3, 1))
net.train()


def directional_derivative(batch, direction):
    with forward_ad.dual_level():
        out = net(forward_ad.make_dual(batch, direction))
        return forward_ad.unpack_dual(out).tangent


batch = torch.randn(2, 3)
direction = torch.zeros_like(batch)

print("eager:", directional_derivative(batch, direction))
print("compiled:", torch.compile(directional_derivative)(batch, direction))
