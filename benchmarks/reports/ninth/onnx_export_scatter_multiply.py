"""https://github.com/onnx/onnx/issues/4589"""

import torch


class ScaleRows(torch.nn.Module):
    def forward(self, values, rows, factors):
        return values.clone().scatter_(0, rows, factors, reduce="multiply")


module = ScaleRows().eval()
example = (torch.rand(3, 2), torch.tensor([[0, 1], [2, 1]]), torch.rand(2, 2))
print(module(*example))
torch.onnx.export(module, example, "scale_rows.onnx", opset_version=16, dynamo=False)
