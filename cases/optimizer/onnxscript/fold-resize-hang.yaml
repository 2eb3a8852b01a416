title: Folding a constant Resize takes far longer than the timeout
notes: >-
  Slowness: the folder calls onnx.reference, whose loop over the elements is very slow, not endless.
source:
  - https://github.com/microsoft/onnxscript/issues/2859
  - https://github.com/onnx/onnx/pull/7920
tags: [not-a-bug]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 18]>
    g (float x) => (float y) <float[1,1,2,2] k = {1, 1, 1, 1}, int64[4] n = {1, 1, 512, 512}> {
      r = Resize <mode = "cubic"> (k, "", "", n)
      m = ReduceMean <keepdims = 0> (r)
      y = Add (x, m)
    }
inputs:
  x: 2
expect:
  y: 3
timeout: 10
backends: [onnxscript]
bugs:
  - package: onnx
    fixed: 1.22.0
    symptom: {kind: timeout}
    requires: [onnxscript==0.6.2, onnx_ir==0.2.0]
