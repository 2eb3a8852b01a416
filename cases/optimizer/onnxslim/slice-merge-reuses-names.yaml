title: Merged Slices get new constants under the names of ones that are still in use
source: https://github.com/inisis/OnnxSlim/pull/136
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[2,2,2] x) => (float[1,1,1] y) <int64[1] zero = {0}, int64[1] one = {1}, int64[1] two = {2}> {
      a = Slice (x, one, two, zero, one)
      b = Slice (a, one, two, one, one)
      y = Slice (b, one, two, two, one)
    }
inputs:
  x: [1, 2, 3, 4, 5, 6, 7, 8]
expect:
  y: [8]
backends: [onnxslim]
bugs:
  - introduced: 0.1.58
    fixed: 0.1.59
    symptom:
      kind: invalid-model
      stage: check
      message: 'Incorrect or missing input value for starts and ends'
