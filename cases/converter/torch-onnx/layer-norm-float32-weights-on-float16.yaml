title: layer_norm of float16 with float32 weights gives a LayerNormalization of mixed types
notes: >-
  Mixed-precision models keep their norms in float32, which PyTorch's CPU kernel takes. The weights are not cast.
tags: [unreported]
model:
  torch: |
    import torch.nn.functional as F

    def forward(x, weight, bias):
        return F.layer_norm(x, [2], weight, bias)
inputs:
  x: {dtype: float16, data: [[1.0, 3.0]]}
  weight: [1.0, 2.0]
  bias: [0.0, 1.0]
expect:
  "0": {dtype: float16, data: [[-1.0, 3.0]]}
backends: [torch-onnx]
bugs:
  - package: onnxscript
    first_seen: 0.7.2
    symptom:
      kind: invalid-model
      stage: check
      message: 'op_type:LayerNormalization.*inconsistent type'
