title: Fusing Relu into Clip throws when the tensors are double
source: https://github.com/microsoft/onnxruntime/issues/11836
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 14]>
    g (double[3] x) => (double[3] y) <double lo = {-2.0}, double hi = {2.5}> {
      r = Relu (x)
      y = Clip (r, lo, hi)
    }
inputs:
  x: [3, -1, 2]
expect:
  y: [2.5, 0, 2]
backends: [onnxruntime]
bugs:
  - first_seen: 1.15.0
    symptom:
      kind: error
      stage: build
      message: 'Unexpected data type for Clip ''?min''? input'
