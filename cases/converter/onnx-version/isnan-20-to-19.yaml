title: The adapter for IsNaN from opset 20 to 19 is registered the wrong way round
source: https://github.com/onnx/onnx/pull/5734
model:
  onnx: |
    <ir_version: 9, opset_import: ["" : 20]>
    g (float[2] x) => (bool[2] y) {
      y = IsNaN (x)
    }
inputs:
  x: [1, nan]
expect:
  y: [false, true]
backends:
  - onnx-version: {opset: 19}
bugs:
  - introduced: 1.15.0
    fixed: 1.16.0
    symptom:
      kind: error
      stage: convert
      message: 'No Adapter From Version \$20 for IsNaN'
