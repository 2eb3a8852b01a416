title: mean over a dimension cannot be exported with a dtype
source: https://github.com/microsoft/onnxscript/issues/2884
notes: >-
  In the report, Keras's InceptionV3 meets this in the global pooling of its head.
tags: [architecture]
model:
  torch: |
    import torch

    def forward(x):
        return x.mean(1, dtype=torch.float64)
inputs:
  x: [[0.0, 1.0, 2.0], [3.0, 4.0, 5.0]]
expect:
  "0": {dtype: float64, data: [1, 4]}
backends:
  - torch-onnx: {dynamo: true}
bugs:
  - package: onnxscript
    fixed: 0.7.0
    symptom:
      kind: error
      message: "unexpected keyword argument 'dtype'"
