title: Gather calls a method that arrays lack when its indices are not contiguous
source: https://github.com/onnx/onnx/pull/8306
notes: >-
  The fault of gather-no-indices-drops-axes, mended with it, is a shortcut for empty indices.
model:
  onnx: |
    <ir_version: 7, opset_import: ["" : 13]>
    g (float[4] x, int64[2,2] at) => (float[2,2] y) {
      turned = Transpose (at)
      y = Gather (x, turned)
    }
inputs:
  x: [10, 20, 30, 40]
  at: [0, 1, 2, 3]
expect:
  y: [10, 30, 20, 40]
backends: [onnx-reference]
bugs:
  - first_seen: 1.13.0
    fixed: 1.23.0
    symptom: {kind: error, message: 'has no attribute ''ascontiguousarray'''}
