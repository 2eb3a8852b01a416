title: Equal constants of 1,000 elements or more are no longer stored once
source: https://github.com/inisis/OnnxSlim/commit/cd5bb4974c1998edf68682af41d878b70e470f33
notes: >-
  Each layer builds the same causal mask, and each is folded. It is a trade-off: to save time, only small constants are
  compared now, and ONNXSLIM_THRESHOLD sets the size. These releases fold nothing with a later onnx.
tags: [unreported]
model:
  onnx: |
    <ir_version: 7, opset_import: ["" : 14]>
    g (float[1,128] x) => (float[1,128] y) <int64[2] square = {128, 128}> {
      ones1 = ConstantOfShape <value = float[1] {1}> (square)
      mask1 = Trilu (ones1)
      h1 = MatMul (x, mask1)
      ones2 = ConstantOfShape <value = float[1] {1}> (square)
      mask2 = Trilu (ones2)
      h2 = MatMul (h1, mask2)
      ones3 = ConstantOfShape <value = float[1] {1}> (square)
      mask3 = Trilu (ones3)
      y = MatMul (h2, mask3)
    }
inputs:
  x: {fill: normal}
cost: {than: 0.1.61, size: 1.5}
backends: [onnxslim]
bugs:
  - introduced: 0.1.62
    requires: [onnx==1.17.0]
    symptom: {kind: size, times: 3}
