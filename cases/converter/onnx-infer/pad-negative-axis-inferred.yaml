title: Inference crashes on a Pad with a negative axis
source: https://github.com/onnx/onnx/pull/5007
notes: >-
  The fault of pad-10-to-11-default-value is in the version converter. The same change mends pad-negative-axis, a fault
  of the reference evaluator, which shares no code with inference.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 18]>
    g (float[1,2] x) => (float[?,?] y) <int64[2] pads = {1, 0}, int64[1] axes = {-1}> {
      y = Pad (x, pads, "", axes)
    }
inputs:
  x: [1, 2]
expect:
  y: {shape: [1, 3], data: [0, 1, 2]}
backends: [onnx-infer]
bugs:
  - first_seen: 1.13.0
    fixed: 1.14.0
    symptom: {kind: crash, stage: analyse, message: SIGSEGV, library: onnx_cpp2py_export}
