title: mean of a whole tensor ignores its dtype
source: https://github.com/microsoft/onnxscript/pull/3009
notes: This is aten_mean; mean-over-dim-with-dtype is aten_mean_dim, which was mended earlier.
model:
  torch: |
    import torch

    def forward(x):
        return x.mean(dtype=torch.float32)
inputs:
  x: {dtype: float16, data: [1.0, 2.0]}
expect:
  "0": 1.5
backends: [torch-onnx]
bugs:
  - package: onnxscript
    fixed: 0.7.2
    symptom: {kind: dtype, got: {"0": {dtype: float16, data: 1.5}}}
