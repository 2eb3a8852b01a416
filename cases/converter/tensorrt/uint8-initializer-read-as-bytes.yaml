title: A uint8 initializer that is stored in int32_data is read as packed bytes
source: https://github.com/onnx/onnx-tensorrt/blob/96e7811/docs/operators.md
tags: [not-a-bug]
notes: >-
  A stated limit: the parser's table of operators allows uint8 only for the inputs and outputs of a network. The parser
  still converts such an initializer to int32, and does so rightly from raw_data. int32_data holds one element in each
  int32, and the constant in the network is [200, 0], the first two bytes of the first.
model:
  onnx: |
    <ir_version: 10, opset_import: ["" : 13]>
    g (float[2] x) => (float[2] y) <uint8[2] k = {200, 3}> {
      c = Cast <to = 1> (k)
      y = Add (x, c)
    }
inputs:
  x: [0, 0]
expect:
  y: [200, 3]
backends: [tensorrt]
bugs:
  - first_seen: 1.5.0.114
    symptom: {kind: value, got: {y: [200, 0]}}
