title: full with an integer value and no dtype is exported as float
source: https://github.com/microsoft/onnxscript/pull/2926
notes: The fault of arange-from-integer-start is in another function, and has another fix.
model:
  torch: |
    import torch

    def forward(x):
        return x + torch.full((2,), 3)
inputs:
  x: [1, 2]
expect:
  "0": [4, 5]
backends:
  - torch-onnx: {dynamo: true}
bugs:
  - package: onnxscript
    fixed: 0.7.1
    symptom:
      kind: invalid-model
      stage: check
      message: 'op_type:Add.*inconsistent type tensor\(float\)'
