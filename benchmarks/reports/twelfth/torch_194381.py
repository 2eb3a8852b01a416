"""https://github.com/pytorch/pytorch/issues/194381"""

import torch


class Masked(torch.nn.Module):
    def forward(self, values, keep):
        return (1.0 - keep) * values  # float scalar minus an integer tensor


args = (torch.randn(2, 3), torch.ones(2, 3, dtype=torch.int64))

program = torch.export.export(Masked(), args)
onnx_program = torch.onnx.export(program, args, dynamo=True)  # ConversionError
