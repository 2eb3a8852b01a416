title: GatherElements reads from the row before for a negative index
source: https://github.com/openvinotoolkit/openvino/pull/30800
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[2,2] x) => (float[2,1] y) <int64[2,1] a = {0, -1}> {
      y = GatherElements <axis = 1> (x, a)
    }
inputs:
  x: [1, 2, 3, 4]
expect:
  y: [1, 4]
backends: [openvino]
bugs:
  - fixed: 2025.3.0
    symptom: {kind: value, got: {y: [1, 2]}}
