title: ReduceSum with axes omitted and noop_with_empty_axes=1 throws instead of passing through
source:
  - https://github.com/microsoft/onnxruntime/issues/19147
  - https://github.com/microsoft/onnxruntime/pull/26436
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[2,2] x) => (float[2,2] y) {
      y = ReduceSum <noop_with_empty_axes = 1> (x)
    }
inputs:
  x: [-2, 3, 4, -5]
expect:
  y: [-2, 3, 4, -5]
backends: [onnxruntime]
bugs:
  - first_seen: 1.15.0
    fixed: 1.24.1
    symptom:
      kind: error
      stage: run
      message: 'Reduction on all axes, output size should be 1'
