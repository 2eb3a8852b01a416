title: An antialiased resize by a scale factor samples by the ratio of the sizes instead
source: https://github.com/microsoft/onnxscript/pull/2916
notes: >-
  The two differ when the factor does not divide the size, as in halving an odd one. The source mends the borders
  (bilinear-antialias-borders), and marks this as an expected failure in its tests.
model:
  torch: |
    import torch.nn.functional as F

    def forward(x):
        return F.interpolate(x, scale_factor=0.5, mode="bilinear", antialias=True)
inputs:
  x: [[[[0.0, 8.0, 16.0, 24.0, 32.0], [0.0, 8.0, 16.0, 24.0, 32.0], [0.0, 8.0, 16.0, 24.0, 32.0], [0.0, 8.0, 16.0, 24.0, 32.0]]]]
expect:
  "0": [[[[5.714286, 20.0], [5.714286, 20.0]]]]
backends: [torch-onnx]
bugs:
  - package: onnxscript
    first_seen: 0.7.2
    symptom: {kind: value, got: {"0": [[[[8.000001, 24.0], [8.0, 24.0]]]]}}
