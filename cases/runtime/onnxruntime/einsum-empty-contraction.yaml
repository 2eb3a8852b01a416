title: Einsum over an axis of size 0 kills the process instead of returning zeros
source:
  - https://github.com/microsoft/onnxruntime/pull/27226
  - https://github.com/microsoft/onnxruntime/pull/23379
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 12]>
    g (float[2,K] a, float[K,2] b) => (float[2,2] y) {
      y = Einsum <equation = "ik,kj->ij"> (a, b)
    }
inputs:
  a: {shape: [2, 0], data: []}
  b: {shape: [0, 2], data: []}
expect:
  y: [0, 0, 0, 0]
backends: [onnxruntime]
bugs:
  - first_seen: 1.15.0
    fixed: 1.25.0
    symptom: {kind: crash, stage: run, message: SIGSEGV, library: onnxruntime_pybind11_state}
