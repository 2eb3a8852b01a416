title: where casts bfloat16 operands to int32
source: https://github.com/pytorch/TensorRT/pull/4510
notes: >-
  The matmul is there because recent releases cast each output to its expected type, which hides the wrong one. The cast
  is older than the symptom: until 2.9.0, matmul promoted its operands. The fault of dynamic-arange-ignores-dtype is in
  another converter, and has another fix.
model:
  torch: |
    import torch

    def forward(x, y):
        return torch.where(x > y, x, y) @ y
inputs:
  x: {dtype: bfloat16, data: [[0.5, -1.5]]}
  y: {dtype: bfloat16, data: [[0.25, 0.5], [1.5, -2.0]]}
expect:
  "0": {dtype: bfloat16, data: [[0.875, -0.75], [-1.875, 3.75]]}
backends: [torch-tensorrt]
bugs:
  - introduced: 2.9.0
    fixed: 2.14.0
    symptom:
      kind: error
      stage: build
      message: 'first input has type Int32'
