title: Assigning a vector through a boolean mask does not spread it over the selected places
source: https://github.com/microsoft/onnxscript/pull/2921
model:
  torch: |
    def forward(x, mask, v):
        return x.index_put((mask,), v)
inputs:
  x: [0.0, 0.0, 0.0, 0.0]
  mask: [false, true, false, true]
  v: [1.0, 2.0]
expect:
  "0": [0.0, 1.0, 0.0, 2.0]
backends:
  - torch-onnx: {dynamo: true}
bugs:
  - package: onnxscript
    fixed: 0.7.2
    symptom:
      kind: invalid-model
      stage: check
      message: 'op_type:Where.*Incompatible dimensions'
