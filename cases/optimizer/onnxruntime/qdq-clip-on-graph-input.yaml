title: Dropping a redundant Clip before QuantizeLinear throws when the Clip reads a graph input
source: https://github.com/microsoft/onnxruntime/pull/27016
notes: The pass never asked whether the node can be removed. In qdq-clip-int4 it does not know the zero point's type.
tags: [quantization]
model:
  onnx: |
    <ir_version: 7, opset_import: ["" : 13]>
    g (float[2] x) => (uint8[2] y) <float s = {1}, uint8 z = {0}, float low = {0}, float high = {255}> {
      c = Clip (x, low, high)
      y = QuantizeLinear (c, s, z)
    }
inputs:
  x: [-3, 4]
expect:
  y: [0, 4]
backends: [onnxruntime]
bugs:
  - first_seen: 1.15.0
    fixed: 1.24.1
    symptom: {kind: error, stage: build, message: 'Should be unreachable if CanRemoveNodeAndMergeEdges'}
