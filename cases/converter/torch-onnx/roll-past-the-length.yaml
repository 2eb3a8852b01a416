title: roll by more than the length of the dimension does not wrap
source: https://github.com/microsoft/onnxscript/pull/3024
notes: The shift is not taken modulo the length. In roll-negative-dim the length itself is misread.
model:
  torch: |
    def forward(x):
        return x.roll(-4, 0)
inputs:
  x: [1.0, 2.0, 3.0]
expect:
  "0": [2.0, 3.0, 1.0]
backends:
  - torch-onnx: {dynamo: true}
bugs:
  - package: onnxscript
    fixed: 0.7.2
    symptom: {kind: value, got: {"0": [1, 2, 3]}}
