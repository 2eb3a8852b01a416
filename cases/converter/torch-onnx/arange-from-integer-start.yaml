title: arange with an integer start and no step is exported as float
source: https://github.com/microsoft/onnxscript/pull/2927
model:
  torch: |
    import torch

    def forward(x):
        return x + torch.ops.aten.arange.start_step(1, 3)
inputs:
  x: [1, 2]
expect:
  "0": [2, 4]
backends:
  - torch-onnx: {dynamo: true}
bugs:
  - package: onnxscript
    fixed: 0.7.1
    symptom:
      kind: invalid-model
      stage: check
      message: 'op_type:Add.*inconsistent type tensor\(float\)'
