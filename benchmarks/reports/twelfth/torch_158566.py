"""https://github.com/pytorch/pytorch/issues/158566"""

import torch
from torch import nn


class CopyByScan(nn.Module):
    def forward(self, source):
        def step(buffer, position):
            k = position.item()
            buffer[k] = source[k]
            return [buffer, position]

        length = source.size(0)
        return torch.ops.higher_order.scan(step, [torch.zeros(length)], [torch.arange(length)], [])


source = torch.randn(5)
net = CopyByScan()
print("eager:", net(source))
print("compiled:", torch.compile(net)(source))
