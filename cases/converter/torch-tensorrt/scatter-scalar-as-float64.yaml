title: scatter of a Python number makes a float64 constant, and then refuses it
source: https://github.com/pytorch/TensorRT/pull/4520
notes: >-
  The model has no float64. The source also mends integer-times-float-scalar, which is in the elementwise converter.
model:
  torch: |
    def forward(x, i):
        return x.scatter(1, i, 1.0)
inputs:
  x: {dtype: float32, shape: [2, 4], fill: arange}
  i: {dtype: int64, shape: [2, 1], fill: arange}
backends: [torch-tensorrt]
bugs:
  - first_seen: 2.13.0
    symptom:
      kind: error
      stage: convert
      message: 'does not support float64'
