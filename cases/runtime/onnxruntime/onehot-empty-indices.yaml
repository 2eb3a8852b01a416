title: OneHot of no indices kills the process
source: https://github.com/microsoft/onnxruntime/issues/20659
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 11]>
    g (int64[N] i) => (float[N,3] y) <int64 d = {3}, float[2] v = {0,1}> {
      y = OneHot (i, d, v)
    }
inputs:
  i: {shape: [0], data: []}
expect:
  y: {shape: [0, 3], data: []}
backends: [onnxruntime]
bugs:
  - first_seen: 1.15.0
    fixed: 1.27.0
    platforms: [x86_64]
    symptom: {kind: crash, stage: run, message: SIGFPE, library: onnxruntime_pybind11_state}
