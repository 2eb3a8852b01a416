"""https://github.com/pytorch/pytorch/issues/163303"""

import torch


class Cached(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.weight = torch.nn.Parameter(torch.ones(2, 2))
        self._weight_list = [self.weight]

    def forward(self, t):
        return t + self._weight_list[0]


net = Cached()

# The parameter goes unused here and an extra tensor constant takes its place.
print(torch.export.export(net, (torch.ones(2, 2),)))

# Strict mode has no such constant.
print(torch.export.export(net, (torch.ones(2, 2),), strict=True))
