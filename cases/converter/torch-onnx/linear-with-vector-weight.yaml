title: linear with a 1-D weight keeps a trailing dimension of size one
source: https://github.com/microsoft/onnxscript/issues/2982
notes: The output has shape [2, 1] where the graph declares [2], which the ONNX checker rejects.
model:
  torch: |
    import torch.nn.functional as F

    def forward(x, weight):
        return F.linear(x, weight)
inputs:
  x: [[0.0, 1.0, 2.0], [3.0, 4.0, 5.0]]
  weight: [0.0, 1.0, 2.0]
expect:
  "0": [5.0, 14.0]
backends:
  - torch-onnx: {dynamo: true}
bugs:
  - package: onnxscript
    fixed: 0.7.2
    symptom:
      kind: invalid-model
      message: MatMul.*differ in rank
