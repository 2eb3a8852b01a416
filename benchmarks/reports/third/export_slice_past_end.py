# https://github.com/pytorch/pytorch/issues/161705, red on torch 2.13.0
# Export refuses a dynamic length whose range lies on both sides of a slice's end.
import torch
from torch import nn
from torch.export import Dim, export


class FirstFive(nn.Module):
    def forward(self, tokens):
        return tokens[:, :5]


net = FirstFive()
tokens = torch.randn(4, 3)
print("eager shape", net(tokens).shape)

length = Dim("length", min=0, max=13)
program = export(net, (tokens,), dynamic_shapes={"tokens": {1: length}}, strict=False)
print(program.range_constraints)
