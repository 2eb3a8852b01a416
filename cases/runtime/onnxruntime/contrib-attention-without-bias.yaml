title: onnxruntime's own Attention crashes when its optional bias is left out
source: https://github.com/microsoft/onnxruntime/issues/25005
tags: [transformer]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 17, "com.microsoft" : 1]>
    g (float[1,2,1] x) => (float[1,2,1] y) <float[1,3] w = {0, 0, 2}> {
      y = com.microsoft.Attention <num_heads = 1> (x, w)
    }
inputs:
  x: [1, 3]
expect:
  y: [4, 4]
backends: [onnxruntime]
bugs:
  - first_seen: 1.15.0
    fixed: 1.32.0
    symptom:
      kind: crash
      stage: run
      message: SIGSEGV
      library: onnxruntime_pybind11_state
