"""https://github.com/pytorch/pytorch/issues/36031"""

from collections import namedtuple

import torch

Result = namedtuple("Result", ["total"])


class AddTwice(torch.nn.Module):
    def forward(self, a, b):
        result = Result(total=a + b)
        result.total.add_(a)  # has no effect once scripted
        return result


a = torch.tensor([1.0])
b = torch.tensor([3.0])

net = AddTwice()
print("eager, 5 as it should be:", net(a, b))
net = torch.jit.script(net)
print("scripted, 4:", net(a, b))
print(net.code)
