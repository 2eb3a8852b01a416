"""https://github.com/pytorch/pytorch/issues/77842"""

import onnx
import torch


class RunningTotals(torch.nn.Module):
    def forward(self, t):
        return t.cumsum(0), t.cumsum(0, dtype=torch.int32), t.cumsum(0, dtype=torch.float32)


model = RunningTotals()
counts = torch.arange(6, dtype=torch.int32).reshape(1, 2, 3)
results = model(counts)

torch.onnx.export(model, (counts,), "totals.onnx", opset_version=11, dynamo=False)

for result, declared in zip(results, onnx.load("totals.onnx").graph.output, strict=True):
    onnx_type = onnx.TensorProto.DataType.Name(declared.type.tensor_type.elem_type)
    print("torch:", result.dtype, "onnx:", onnx_type)
