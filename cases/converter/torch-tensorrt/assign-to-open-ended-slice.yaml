title: Assigning to a slice with no end does not clamp the end to the dimension
source: https://github.com/pytorch/TensorRT/pull/4512
model:
  torch: |
    def forward(x, v):
        y = x.clone()
        y[:, 1:] = v
        return y
inputs:
  x: [[0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0]]
  v: [[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]]
expect:
  "0": [[0.0, 1.0, 2.0, 3.0], [0.0, 4.0, 5.0, 6.0]]
backends: [torch-tensorrt]
bugs:
  - introduced: 2.14.0
    symptom:
      kind: error
      stage: convert
      message: 'could not be broadcast together .* requested shape \(2,3\)'
