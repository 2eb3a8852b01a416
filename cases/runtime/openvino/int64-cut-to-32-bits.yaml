title: An int64 input keeps only its low 32 bits
source: https://github.com/openvinotoolkit/openvino/issues/35890
tags: [cross-run]
notes: >-
  The CPU plugin computes int64 in int32 by design, but accepts the model and gives no error. Mod, Pow, Range, ReduceSum
  and Sign show it too.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (int64[1] x) => (int64[1] y) {
      y = Neg (x)
    }
inputs:
  x: [4294967297]
expect:
  y: [-4294967297]
backends: [openvino]
bugs:
  - symptom: {kind: value}
