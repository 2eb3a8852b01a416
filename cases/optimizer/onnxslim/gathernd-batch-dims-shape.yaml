title: Shape inference for GatherND ignores batch_dims
source: https://github.com/inisis/OnnxSlim/pull/87
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[2,2,3] x, int64[2,1] i) => (int64[?] y) {
      t = GatherND <batch_dims = 1> (x, i)
      y = Shape (t)
    }
inputs:
  x: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]
  i: [1, 0]
expect:
  y: {shape: [2], data: [2, 3]}
backends: [onnxslim]
bugs:
  - fixed: 0.1.50
    symptom:
      kind: invalid-model
      stage: check
      message: 'GatherND.*differ in rank'
