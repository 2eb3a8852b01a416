title: copy_ into a float16 tensor keeps the float32 type of its source
source: https://github.com/pytorch/TensorRT/pull/4269
notes: >-
  The matmul is there because recent releases cast each output to its expected type, which hides the wrong one. The
  source also mends zero-dim-operand-promotes-float16, which is in the elementwise converter.
model:
  torch: |
    def forward(x, y):
        z = y + 1
        z.copy_(x)
        return z @ y
inputs:
  x: [[1.0, 2.0], [3.0, 4.0]]
  y: {dtype: float16, data: [[1.0, 0.0], [0.0, 2.0]]}
expect:
  "0": {dtype: float16, data: [[1.0, 4.0], [3.0, 8.0]]}
backends: [torch-tensorrt]
bugs:
  - introduced: 2.9.0
    fixed: 2.12.0
    requires: [tensorrt-rtx==1.4.0.76]
    symptom:
      kind: error
      stage: build
      message: 'must have same input types. `A` is of type Float and `B` is of type Half'
