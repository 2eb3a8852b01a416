title: The smallest int32 modulo -1 kills the process instead of giving 0
source: https://github.com/microsoft/onnxruntime/pull/32369
notes: The fault of fmod-int64-precision is in the other mode, fmod=1, which goes through a double.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (int32[1] a, int32[1] b) => (int32[1] y) {
      y = Mod (a, b)
    }
inputs:
  a: [-2147483648]
  b: [-1]
expect:
  y: [0]
backends: [onnxruntime]
bugs:
  - first_seen: 1.15.0
    fixed: 1.32.0
    platforms: [x86_64]
    symptom: {kind: crash, stage: run, message: SIGFPE, library: onnxruntime_pybind11_state}
