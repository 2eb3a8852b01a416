title: A 0-d float32 factor promotes a float16 tensor to float32
source: https://github.com/pytorch/TensorRT/pull/4269
notes: >-
  The matmul is there because recent releases cast each output to its expected type, which hides the wrong one.
model:
  torch: |
    def forward(x, scale):
        return (x * scale) @ x
inputs:
  x: {dtype: float16, data: [[1.0, 2.0], [3.0, 4.0]]}
  scale: 0.5
expect:
  "0": {dtype: float16, data: [[3.5, 5.0], [7.5, 11.0]]}
backends: [torch-tensorrt]
bugs:
  - introduced: 2.9.0
    fixed: 2.12.0
    requires: [tensorrt-rtx==1.4.0.76]
    symptom:
      kind: error
      stage: build
      message: 'must have same input types. `A` is of type Float and `B` is of type Half'
