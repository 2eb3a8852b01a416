"""https://github.com/pytorch/pytorch/issues/182651"""

import sys

import torch
import torch.nn as nn


class Aspp(nn.Module):
    # Same layout as a converted ONNX graph: the Reshape target is an int64 tensor.
    def __init__(self):
        super().__init__()
        self.branches = nn.ModuleList(
            nn.Conv2d(8, 4, 3, padding=rate, dilation=rate, bias=False) for rate in (1, 6, 12, 18)
        )
        self.register_buffer("target", torch.tensor([1, 4, 256]))

    def forward(self, x):
        a, b, c, d = [branch(x) for branch in self.branches]
        return torch.reshape((a + b) + (c + d), torch.Size(self.target))


torch.manual_seed(0)
model = Aspp().eval()
x = torch.randn(1, 8, 16, 16)

with torch.no_grad():
    print("eager:", model(x).shape)
    try:
        print("compiled:", torch.compile(model, backend="inductor")(x).shape)
    except Exception as err:
        print("compiled raised", type(err).__name__, str(err)[:400])
        sys.exit(1)
