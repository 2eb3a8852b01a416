title: logsigmoid of a large negative number is -inf
notes: It is exported as Log of Sigmoid, which is the underflow that the function exists to avoid.
tags: [unreported]
model:
  torch: |
    import torch.nn.functional as F

    def forward(x):
        return F.logsigmoid(x)
inputs:
  x: [-200.0, 0.0]
expect:
  "0": [-200.0, -0.6931472]
backends: [torch-onnx]
bugs:
  - package: onnxscript
    first_seen: 0.7.2
    symptom: {kind: value, got: {"0": [-.inf, -0.6931472]}}
