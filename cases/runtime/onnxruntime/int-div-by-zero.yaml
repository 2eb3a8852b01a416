title: Integer Div with a zero divisor kills the process; the fix raises an error
source: https://github.com/microsoft/onnxruntime/issues/16998
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 14]>
    g (int64[2] a, int64[2] b) => (int64[2] y) {
      y = Div (a, b)
    }
inputs:
  a: [6, 1]
  b: [3, 0]
raises: 'Integer division by zero'
cpu_only: the error is the CPU kernel's
backends: [onnxruntime]
bugs:
  - first_seen: 1.15.0
    fixed: 1.25.0
    platforms: [x86_64]
    symptom: {kind: crash, stage: run, message: SIGFPE, library: onnxruntime_pybind11_state}
