title: full_like cannot be exported with a memory_format
source: https://github.com/microsoft/onnxscript/issues/2993
model:
  torch: |
    import torch

    def forward(x):
        return x + torch.full_like(x, 3.0, memory_format=torch.preserve_format)
inputs:
  x: [0.0, 1.0, 2.0]
expect:
  "0": [3.0, 4.0, 5.0]
backends:
  - torch-onnx: {dynamo: true}
bugs:
  - package: onnxscript
    fixed: 0.7.2
    symptom:
      kind: error
      message: "unexpected keyword argument 'memory_format'"
