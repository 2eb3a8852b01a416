# https://github.com/pytorch/pytorch/issues/197448, red on torch 2.13.0
# Under torch.compile, fill_ on an expanded view leaves wrong values in its base.
import torch
import torch.nn as nn


class FillThroughView(nn.Module):
    def __init__(self):
        super().__init__()

    def forward(self, row):
        tiled = row.expand(4, -1)
        tiled.fill_(3.0)
        return row


first = torch.tensor([-2.0, 0.0, 0.25, 1.0, 1.5])
second = torch.tensor([-2.0, 0.0, 0.25, 1.0, 1.5])
net = FillThroughView()
compiled_net = torch.compile(net)

want = net(first)
print(want)
got = compiled_net(second)
print(got)
torch.testing.assert_close(want, got)
