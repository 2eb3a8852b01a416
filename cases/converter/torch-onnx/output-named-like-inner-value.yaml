title: An output named after an inner value makes the model define that name twice
source: https://github.com/pytorch/pytorch/issues/158094
notes: The report is closed, but no release passes.
model:
  torch: |
    def forward(x):
        return x.sigmoid() * 3
inputs:
  x: [0.0, 1.0, 2.0]
expect:
  "0": [1.5, 2.193176, 2.642391]
backends:
  - torch-onnx: {dynamo: true, output_names: [sigmoid]}
bugs:
  - first_seen: 2.13.0
    symptom:
      kind: invalid-model
      message: single static assignment|Duplicate definition of name
