"""https://github.com/pytorch/pytorch/issues/57086"""

import io

import torch


class Frames(torch.nn.Module):
    def forward(self, wave):
        return wave.unfold(dimension=-1, size=4, step=2)


wave = torch.randn(1, 2, 20)
print(Frames()(wave).shape)

options = {"input_names": ["wave"], "opset_version": 11, "dynamo": False}
torch.onnx.export(Frames(), (wave,), io.BytesIO(), **options)
print("static export works")

axes = {"wave": {0: "batch", 1: "channels", 2: "samples"}}
torch.onnx.export(Frames(), (wave,), io.BytesIO(), dynamic_axes=axes, **options)
print("dynamic export works")
