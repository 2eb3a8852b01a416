title: Inference crashes on a call of a function that leaves an input empty
source: https://github.com/onnx/onnx/pull/5169
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 18, "local" : 1]>
    g (float[2] x, float high) => (float[2] y) {
      y = local.Limit (x, "", high)
    }
    <domain: "local", opset_import: ["" : 18]>
    Limit (p, lo, hi) => (q) {
      q = Clip (p, lo, hi)
    }
inputs:
  x: [1, 5]
  high: 3
expect:
  y: [1, 3]
backends: [onnx-infer]
bugs:
  - introduced: 1.14.0
    fixed: 1.14.1
    symptom: {kind: crash, stage: analyse, message: SIGSEGV, library: onnx_cpp2py_export}
