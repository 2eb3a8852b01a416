title: ReduceLogSumExp of a row of minus infinities is NaN
source: https://github.com/onnx/onnx/pull/8441
model:
  onnx: |
    <ir_version: 7, opset_import: ["" : 13]>
    g (float[2] x) => (float[1] y) {
      y = ReduceLogSumExp (x)
    }
inputs:
  x: [-inf, -inf]
expect:
  y: [-inf]
backends: [onnx-reference]
bugs:
  - first_seen: 1.13.0
    fixed: 1.24.0
    symptom: {kind: value, got: {y: [nan]}}
