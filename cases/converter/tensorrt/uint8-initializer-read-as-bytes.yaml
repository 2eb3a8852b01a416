title: A uint8 initializer that is stored in int32_data is read as packed bytes
tags: [unreported]
notes: >-
  int32_data holds one element in each int32, as the text format and onnx.helper.make_tensor write it. The constant in
  the network is [200, 0], the first two bytes of the first. No upstream report was found.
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
  - symptom: {kind: value, got: {y: [200, 0]}}
