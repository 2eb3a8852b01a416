title: Integer Div with a zero divisor kills the process instead of raising an error
tags: [cross-run, unreported]
notes: >-
  The specification does not define the result; the golden is an error, as in ONNX Runtime. The panic cannot unwind
  through the C API. No report was found.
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
  - symptom:
      kind: crash
      stage: run
      message: 'attempt to divide by zero'
