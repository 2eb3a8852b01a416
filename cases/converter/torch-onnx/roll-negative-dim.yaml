title: roll along dim -1 aborts the export
source: https://github.com/microsoft/onnxscript/pull/3024
notes: >-
  The length of the dimension is read as an empty range of the shape, and the rewriter trips on the Slice that ends
  there.
model:
  torch: |
    def forward(x):
        return x.roll(1, -1)
inputs:
  x: [[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]]
expect:
  "0": [[3.0, 1.0, 2.0], [6.0, 4.0, 5.0]]
backends:
  - torch-onnx: {dynamo: true}
bugs:
  - package: onnxscript
    fixed: 0.7.2
    symptom:
      kind: error
      stage: export
      message: '(?s)RewritePass.*IndexError: list index out of range'
