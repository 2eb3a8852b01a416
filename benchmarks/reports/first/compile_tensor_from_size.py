# https://github.com/pytorch/pytorch/issues/196467, red on torch 2.13.0
# Dynamo reads torch.Tensor(size) as data instead of a shape, so the result has the wrong shape.
import torch


def scratch_like_output(inp):
    out = torch.nn.functional.linear(inp, torch.ones(5, 8), torch.zeros(5))
    return torch.Tensor(out.size())


inp = torch.randn(3, 8)
print(scratch_like_output(inp).shape)
print(torch.compile(scratch_like_output, fullgraph=True)(inp).shape)
