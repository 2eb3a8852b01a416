title: Assigning to indexed columns compares the values with a transposed shape
source: https://github.com/pytorch/TensorRT/pull/4143
model:
  torch: |
    def forward(x, i, v):
        y = x.clone()
        y[:, i] = v
        return y
inputs:
  x: [[0.0, 0.0, 0.0], [0.0, 0.0, 0.0], [0.0, 0.0, 0.0]]
  i: [2, 0]
  v: [[1.0, 2.0], [3.0, 4.0], [5.0, 6.0]]
expect:
  "0": [[2.0, 0.0, 1.0], [4.0, 0.0, 3.0], [6.0, 0.0, 5.0]]
backends: [torch-tensorrt]
bugs:
  - introduced: 2.9.0
    fixed: 2.12.0
    requires: [tensorrt-rtx==1.4.0.76]
    symptom:
      kind: error
      stage: convert
      message: 'Cannot broadcast \(3, 2\) to \(2, 3\)'
