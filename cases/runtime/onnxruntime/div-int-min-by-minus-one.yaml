title: Div of the smallest int32 by -1 kills the process
tags: [cross-run, unreported]
notes: >-
  The division traps on x86-64. The specification does not define the overflow, so the quotient is multiplied by zero
  and any will do. A release that raises is right too, and the case must then say `raises`. No report was found. The
  fault is the kernel's, unlike those of divmul-integer and divmul-drops-rank.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 14]>
    g (int32[1] a, int32[1] b, int32[1] zero) => (int32[1] y) {
      quotient = Div (a, b)
      y = Mul (quotient, zero)
    }
inputs:
  a: [-2147483648]
  b: [-1]
  zero: [0]
expect:
  y: [0]
backends: [onnxruntime]
bugs:
  - first_seen: 1.15.0
    platforms: [x86_64]
    symptom:
      kind: crash
      stage: run
      message: 'SIGFPE'
      library: onnxruntime_pybind11_state
