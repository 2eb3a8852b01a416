title: An integer MatMul with no rows cannot be compiled
source: https://github.com/openvinotoolkit/openvino/issues/37966
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (int32[0,4] x, int32[4,3] w) => (int32[0,3] y)
    {
      y = MatMul(x, w)
    }
inputs:
  x: []
  w: [-3, 4, -6, 1, 8, -2, 5, -5, 2, -8, -1, 6]
expect:
  y: []
backends: [openvino]
bugs:
  - introduced: 2025.4.0
    fixed: 2026.5.0
    symptom:
      kind: error
      stage: build
      message: 'object is not initialized'
