"""https://github.com/pytorch/pytorch/issues/117758"""

import torch
from torch import nn

net = nn.Sequential(nn.Linear(3, 3), nn.ReLU())
fast = torch.compile(net)
sample = torch.randn(2, 3)
fast(sample)  # the compilation happens here

calls = []
net[0].register_forward_hook(lambda module, args, output: calls.append(output.shape))

net(sample)
print("hook calls in eager:", len(calls))

calls.clear()
fast(sample)
print("hook calls when compiled:", len(calls))
