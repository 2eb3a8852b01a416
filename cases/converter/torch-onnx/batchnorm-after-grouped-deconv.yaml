title: Folding BatchNorm into a grouped ConvTranspose aborts the export
source: https://github.com/microsoft/onnxscript/issues/2867
tags: [variant]
notes: The bug of optimizer/onnxscript/grouped-deconv-bn, reached through the exporter, which runs that optimizer.
model:
  torch: |
    import torch
    from torch import nn

    class Model(nn.Module):
        def __init__(self):
            super().__init__()
            self.deconv = nn.ConvTranspose2d(4, 6, kernel_size=1, groups=2)
            self.deconv.weight.data = torch.arange(12.0).reshape(4, 3, 1, 1)
            self.deconv.bias.data = torch.ones(6)
            self.norm = nn.BatchNorm2d(6, eps=1.0)
            self.norm.running_mean = torch.arange(6.0)
            self.norm.running_var = torch.tensor([3.0, 15.0, 63.0, 63.0, 15.0, 3.0])
            self.eval()

        def forward(self, x):
            return self.norm(self.deconv(x))
inputs:
  x: {dtype: float32, shape: [1, 4, 1, 1], data: [1, 2, 3, 4]}
expect:
  "0": {shape: [1, 6, 1, 1], data: [3.5, 2.25, 1.375, 6.5, 14.5, 32.0]}
backends:
  - torch-onnx: {dynamo: true}
bugs:
  - package: onnxscript
    fixed: 0.7.0
    symptom:
      kind: error
      message: operands could not be broadcast together
