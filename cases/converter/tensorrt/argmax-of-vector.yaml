title: ArgMax of a 1-D tensor fails to parse
source: https://github.com/NVIDIA/TensorRT/issues/2534
notes: >-
  It is built on the TopK layer, and lacks the extra axis that the importer of TopK adds. The message is that layer's, and the
  parser's table of operators states no such limit for ArgMax.
model:
  onnx: |
    <ir_version: 10, opset_import: ["" : 13]>
    g (float[3] x) => (int64 y) {
      y = ArgMax <keepdims = 0> (x)
    }
inputs:
  x: [1, 5, 2]
expect:
  y: 1
backends: [tensorrt]
bugs:
  - first_seen: 1.5.0.114
    symptom:
      kind: error
      stage: convert
      message: '(?s)operator: ArgMax .*at least 2 dimensions are required'
