title: Max fails to import when a Slice with runtime bounds leaves its input without a static shape
source: https://github.com/apache/tvm/issues/20280
tags: [dynamic-shape]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[4] x, int64[1] start, int64[1] end) => (float[k] y) {
      s = Slice (x, start, end)
      y = Max (s, s)
    }
inputs:
  x: [1, 2, 3, 4]
  start: [1]
  end: [3]
expect:
  y: {shape: [2], data: [2, 3]}
backends: [tvm]
bugs:
  - fixed: 0.27.0
    symptom: {kind: error, stage: convert, message: 'NoneType.+ has no len'}
