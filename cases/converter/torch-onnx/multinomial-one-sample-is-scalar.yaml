title: One sample from a vector of probabilities is exported as a scalar
notes: aten_multinomial squeezes every axis, where it should drop only the batch axis that it added.
tags: [unreported]
model:
  torch: |
    import torch

    def forward(probabilities):
        return torch.multinomial(probabilities, 1)
inputs:
  probabilities: [0.0, 1.0, 0.0]
expect:
  "0": [1]
backends: [torch-onnx]
bugs:
  - package: onnxscript
    first_seen: 0.7.2
    symptom:
      kind: invalid-model
      stage: check
      message: 'op_type:Squeeze.*differ in rank'
