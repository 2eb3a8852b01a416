title: arange up to a dynamic size is int32 whatever dtype is asked for
source: https://github.com/pytorch/TensorRT/pull/4456
tags: [dynamic-shape]
notes: >-
  The matmul is there because recent releases cast each output to its expected type, which hides the wrong one. The
  wrong type is older than the symptom: until 2.9.0, matmul promoted its operands.
model:
  torch: |
    import torch

    def forward(x):
        return torch.arange(x.shape[0], dtype=torch.float32) @ x
dims:
  n: [1, 4, 8]
inputs:
  x: {dtype: float32, shape: [n], fill: normal, seed: 0}
cpu_only: the model makes a tensor there
backends: [torch-tensorrt]
bugs:
  - introduced: 2.9.0
    fixed: 2.14.0
    symptom:
      kind: error
      stage: build
      message: 'first input has type Int32'
