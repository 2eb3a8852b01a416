title: slice_scatter cannot be exported when its start and end are None
source: https://github.com/microsoft/onnxscript/issues/2372
model:
  torch: |
    import torch

    def forward(x, rows):
        return torch.slice_scatter(x, rows, 0, None, None, 2)
inputs:
  x: [[0.0, 1.0], [2.0, 3.0], [4.0, 5.0], [6.0, 7.0]]
  rows: [[-1.0, -2.0], [-3.0, -4.0]]
expect:
  "0": [[-1.0, -2.0], [2.0, 3.0], [-3.0, -4.0], [6.0, 7.0]]
backends:
  - torch-onnx: {dynamo: true}
bugs:
  - package: onnxscript
    fixed: 0.7.2
    symptom:
      kind: error
      message: 'Bitwidth not available for ONNX data type: STRING'
