title: An integer tensor times a Python float stays an integer
source: https://github.com/pytorch/TensorRT/pull/4520
notes: >-
  The matmul is there because each output is cast to its expected type, which hides the wrong one.
model:
  torch: |
    def forward(x, z):
        return (x * 0.5) @ z
inputs:
  x: {dtype: int64, shape: [2], fill: arange}
  z: {dtype: float32, shape: [2, 2], fill: arange}
backends: [torch-tensorrt]
bugs:
  - first_seen: 2.13.0
    symptom:
      kind: error
      message: 'first input has type Int64'
