title: A float16 MeanVarianceNormalization is expanded with a float32 epsilon and then rejected
source: https://github.com/onnx/onnx/issues/5753
tags: [cross-run]
notes: >-
  The float32 constant comes from the operator's function body in ONNX. The report is closed as stale.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float16[1,1,1,2] x) => (float16[1,1,1,2] y) {
      y = MeanVarianceNormalization (x)
    }
inputs:
  x: [1, 3]
expect:
  y: [-1, 1]
backends: [onnxruntime]
bugs:
  - first_seen: 1.15.0
    symptom:
      kind: error
      stage: build
      message: 'Optype \(Add\) bound to different types \(tensor\(float16\) and tensor\(float\)'
