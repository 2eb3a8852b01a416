title: A cropping pad is folded into Conv, which cannot have negative pads
source: https://github.com/microsoft/onnxscript/pull/2841
tags: [variant]
notes: The bug of optimizer/onnxscript/negative-pad-into-conv, reached through the exporter.
model:
  torch: |
    import torch
    from torch import nn

    class Model(nn.Module):
        def __init__(self):
            super().__init__()
            self.crop = nn.ZeroPad2d((-1, 0, 0, -1))
            self.conv = nn.Conv2d(1, 1, kernel_size=2)
            self.conv.weight.data = torch.tensor([[[[1.0, 2.0], [3.0, 4.0]]]])
            self.conv.bias.data = torch.tensor([0.5])

        def forward(self, x):
            return self.conv(self.crop(x))
inputs:
  x: {dtype: float32, shape: [1, 1, 4, 4], fill: arange}
expect:
  "0": [[[[44.5, 54.5], [84.5, 94.5]]]]
backends:
  - torch-onnx: {dynamo: true}
bugs:
  - package: onnxscript
    fixed: 0.7.1
    symptom:
      kind: invalid-model
      message: pads must not contain negative values
