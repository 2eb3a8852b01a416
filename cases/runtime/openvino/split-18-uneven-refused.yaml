title: An opset-18 Split refuses a size that `num_outputs` does not divide
source: https://github.com/openvinotoolkit/openvino/issues/21175
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 18]>
    g (float[1,5] x) => (float[1,3] a, float[1,2] b) {
      a, b = Split <axis = 1, num_outputs = 2> (x)
    }
inputs:
  x: [1, 2, 3, 4, 5]
expect:
  a: [1, 2, 3]
  b: [4, 5]
backends: [openvino]
bugs:
  - fixed: 2025.3.0
    symptom: {kind: error, stage: load, message: 'must be evenly divisible'}
