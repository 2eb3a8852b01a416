# https://github.com/pytorch/pytorch/issues/69605, red on torch 2.13.0
# The TorchScript exporter turns the size of an input into a constant, and drops that input.
import os
import tempfile

import onnx
import torch


class WrapIndex(torch.nn.Module):
    def __init__(self, dim):
        super().__init__()
        self.dim = dim

    def forward(self, index, table):
        return index + table.shape[self.dim]


empty = (torch.empty(0, dtype=torch.int32), torch.empty(0, dtype=torch.int32))

with tempfile.TemporaryDirectory() as folder:
    path = os.path.join(folder, "wrap_index.onnx")
    torch.onnx.export(
        WrapIndex(0),
        empty,
        path,
        input_names=["index", "table"],
        output_names=["wrapped"],
        opset_version=11,
        do_constant_folding=True,
        dynamo=False,
    )
    graph = onnx.load(path).graph

print("inputs:", [value.name for value in graph.input], "(expected index and table)")
print("nodes: ", [node.op_type for node in graph.node], "(expected a Shape among them)")
