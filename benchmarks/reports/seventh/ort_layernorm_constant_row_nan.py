import io

import onnx
import onnxruntime as ort
import torch
from torch import nn

row = torch.full((256,), 1234.0)


class Normalize(nn.Module):
    def __init__(self):
        super().__init__()
        self.norm = nn.LayerNorm(256)

    def forward(self, row):
        return self.norm(row)


program = torch.onnx.export(Normalize().eval(), (row,), dynamo=True)
buffer = io.BytesIO()
onnx.save(program.model_proto, buffer)

runner = ort.InferenceSession(buffer.getvalue())
feed = {runner.get_inputs()[0].name: row.numpy()}
print(runner.run(None, feed)[0])  # all NaN, though zeros are expected
