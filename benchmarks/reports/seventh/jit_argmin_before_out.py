import torch
import torch.nn as nn


class Net(nn.Module):
    def forward(self, cube, small):
        index = torch.argmin(input=cube, dim=1)
        torch.special.erfc(input=small, out=cube)
        return (index,)


net = Net().to(torch.device("cpu"))
feeds = {
    "small": torch.rand([1, 1], dtype=torch.float32),
    "cube": torch.rand([6, 6, 6], dtype=torch.float32),
}

from_eager = net(**feeds)
traced = torch.jit.trace(net, example_kwarg_inputs=feeds)
traced = torch.jit.optimize_for_inference(traced)
from_jit = traced(**feeds)

for left, right in zip(from_eager, from_jit, strict=True):
    assert torch.allclose(left, right), (left, right)
