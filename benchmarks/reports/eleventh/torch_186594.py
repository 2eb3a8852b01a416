"""https://github.com/pytorch/pytorch/issues/186594"""

import torch
from torch._higher_order_ops.associative_scan import associative_scan


def compose(left, right):
    return left[0] * right[0], left[1] * right[0] + right[1]


class LinearRecurrence(torch.nn.Module):
    def __init__(self, mode):
        super().__init__()
        self.mode = mode
        self.gain = torch.nn.Parameter(torch.rand(8, 3))

    def forward(self, x):
        return associative_scan(compose, (self.gain, x), dim=0, combine_mode=self.mode)[1]


sample = (torch.randn(8, 3),)
for mode in ("generic", "pointwise"):
    program = torch.export.export(LinearRecurrence(mode), sample)
    print(mode, "exported with", len(program.graph.nodes), "nodes")
