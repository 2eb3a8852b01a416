title: ReduceLogSumExp of large finite values is infinite
source:
  - https://github.com/NVIDIA/TensorRT/issues/4772
  - https://github.com/onnx/onnx-tensorrt/pull/1055
notes: >-
  The network is Exp, Sum and Log, and does not take the maximum off first.
model:
  onnx: |
    <ir_version: 10, opset_import: ["" : 13]>
    g (float[1,2] x) => (float[1,1] y) {
      y = ReduceLogSumExp (x)
    }
inputs:
  x: [100, 100]
expect:
  y: [100.6931]
backends: [tensorrt]
bugs:
  - first_seen: 1.5.0.114
    fixed: 1.7.1.116
    symptom: {kind: value, got: {y: [.inf]}}
