# https://github.com/pytorch/pytorch/issues/150851, red on torch 2.13.0
# torch.export fixes which of two dynamic sizes is the larger, and the program fails on other inputs.
import torch


class Overlay(torch.nn.Module):
    def forward(self, a, b):
        rows = max(a.shape[0], b.shape[0])
        cols = max(a.shape[1], b.shape[1])
        canvas = torch.zeros((rows, cols), dtype=a.dtype)
        canvas[: a.shape[0], : a.shape[1]] = a
        canvas[: b.shape[0], : b.shape[1]] += b
        return canvas


net = Overlay()
a = torch.arange(8).reshape((2, 4))
b = torch.arange(6).reshape((3, 2)) * 100

ANY = torch.export.Dim.DYNAMIC
program = torch.export.export(net, (a, b), dynamic_shapes=({0: ANY, 1: ANY}, {0: ANY, 1: ANY}))
exported = program.module()
print("same sizes:", net(a, b).shape, exported(a, b).shape)

a = torch.arange(4).reshape((2, 2))
b = torch.arange(9).reshape((3, 3))
try:
    print("other sizes:", net(a, b).shape, exported(a, b).shape)
except Exception as error:
    print("other sizes failed:", error)
