title: Integer Div with a zero divisor kills the process instead of raising an error
tags: [cross-run, unreported]
notes: >-
  The bug is the abort: the panic cannot unwind through the C API. The specification does not define the result. The
  golden is an error, as in ONNX Runtime; a release that returns any value is right too, and the case must then change.
  No report was found.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 14]>
    g (int64[1] a, int64[1] b) => (int64[1] y) {
      y = Div (a, b)
    }
inputs:
  a: [1]
  b: [0]
raises: '(?i)(divide|division) by zero'
backends: [tract]
bugs:
  - first_seen: 0.19.0
    symptom:
      kind: crash
      stage: run
      message: 'attempt to divide by zero'
