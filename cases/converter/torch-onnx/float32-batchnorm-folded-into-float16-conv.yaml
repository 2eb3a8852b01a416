title: Folding a float32 BatchNorm into a float16 convolution makes its weights float32
notes: >-
  Mixed-precision models keep their BatchNorm in float32. The optimizer's rule stores the folded weights in the type
  that numpy's product has.
tags: [unreported]
model:
  torch: |
    import torch
    import torch.nn.functional as F

    class Model(torch.nn.Module):
        def __init__(self):
            super().__init__()
            self.weight = torch.nn.Parameter(torch.full((1, 1, 1), 2.0, dtype=torch.float16))
            self.norm = torch.nn.BatchNorm1d(1)

        def forward(self, x):
            return self.norm(F.conv1d(x, self.weight))
inputs:
  x: {dtype: float16, data: [[[1.0, 2.0]]]}
expect:
  "0": {dtype: float16, data: [[[2.0, 4.0]]]}
backends: [torch-onnx]
bugs:
  - package: onnxscript
    first_seen: 0.7.2
    symptom:
      kind: invalid-model
      stage: check
      message: 'op_type:Conv.*W has inconsistent type tensor\(float\)'
