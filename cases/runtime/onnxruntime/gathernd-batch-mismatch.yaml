title: GatherND with unequal batch sizes kills the process instead of raising an error
source:
  - https://github.com/microsoft/onnxruntime/issues/23828
  - https://github.com/microsoft/onnxruntime/pull/27090
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[A,3] x, int64[B,1] i) => (float[?] y) {
      y = GatherND <batch_dims = 1> (x, i)
    }
inputs:
  x: {shape: [3, 3], data: [0, 1, 2, 3, 4, 5, 6, 7, 8]}
  i: {shape: [2, 1], data: [1, 2]}
raises: 'GatherND: indices batch size'
cpu_only: the error is the CPU kernel's
backends: [onnxruntime]
bugs:
  - first_seen: 1.15.0
    fixed: 1.24.3
    platforms: [x86_64]
    symptom: {kind: crash, stage: run, message: SIGFPE, library: onnxruntime_pybind11_state}
