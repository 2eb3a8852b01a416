# https://github.com/pytorch/pytorch/issues/146315, red on torch 2.13.0
# Export with named dimensions fails when a concatenation is added to a slice with step 2.
import torch


class JoinAndAdd(torch.nn.Module):
    def forward(self, head, tail, wide):
        joined = torch.cat([head, tail], dim=1)
        return joined + wide[:, ::2]


inputs = (torch.randn(2, 3), torch.randn(2, 5), torch.randn(2, 16))
net = JoinAndAdd()
print("eager:", net(*inputs).shape)

rows, n_head, n_tail, n_wide = torch.export.dims("rows", "n_head", "n_tail", "n_wide")
shapes = [{0: rows, 1: columns} for columns in (n_head, n_tail, n_wide)]
ep = torch.export.export(net, inputs, dynamic_shapes=shapes)
print("exported:", ep.module()(*inputs).shape)
