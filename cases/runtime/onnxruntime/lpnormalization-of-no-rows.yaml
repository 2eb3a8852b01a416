title: LpNormalization over an axis of size 0 kills the process
source: https://github.com/microsoft/onnxruntime/pull/32020
model:
  onnx: |
    <ir_version: 7, opset_import: ["" : 13]>
    g (float[n,2] x) => (float[n,2] y) {
      y = LpNormalization <axis = 0> (x)
    }
inputs:
  x: {shape: [0, 2], data: []}
expect:
  y: {shape: [0, 2], data: []}
backends: [onnxruntime]
bugs:
  - first_seen: 1.15.0
    fixed: 1.30.0
    platforms: [x86_64]
    symptom: {kind: crash, stage: run, message: SIGFPE, library: onnxruntime_pybind11_state}
