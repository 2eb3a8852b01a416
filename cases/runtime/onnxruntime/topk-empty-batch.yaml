title: TopK on a batch of 0 rows kills the process
source: https://github.com/microsoft/onnxruntime/pull/32724
notes: >-
  The source makes TopK return early when its output is empty; that it was merged for 1.31.0 is inferred from that
  release's behavior.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[N,3] x) => (float[N,2] y, int64[N,2] i) <int64[1] k = {2}> {
      y, i = TopK (x, k)
    }
inputs:
  x: {shape: [0, 3], data: []}
expect:
  y: {shape: [0, 2], data: []}
  i: {shape: [0, 2], data: []}
backends: [onnxruntime]
bugs:
  - first_seen: 1.15.0
    fixed: 1.31.0
    platforms: [x86_64]
    symptom: {kind: crash, stage: run, message: SIGFPE, library: onnxruntime_pybind11_state}
