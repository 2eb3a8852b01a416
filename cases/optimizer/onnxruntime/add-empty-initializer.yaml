title: Adding an empty initializer is taken for adding zero, and removing the node throws
source: https://github.com/microsoft/onnxruntime/pull/27976
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 14]>
    g (float[1] x) => (float[?] y) <float[0] z = {}> {
      t = Add (x, z)
      y = Relu (t)
    }
inputs:
  x: [3]
expect:
  y: {shape: [0], data: []}
backends: [onnxruntime]
bugs:
  - first_seen: 1.15.0
    fixed: 1.27.0
    symptom:
      kind: error
      stage: build
      message: 'Should be unreachable if CanRemoveNodeAndMergeEdges'
