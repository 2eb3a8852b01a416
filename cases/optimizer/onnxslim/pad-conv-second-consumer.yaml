title: A Pad folded into a Conv is deleted although another node reads it
source: https://github.com/inisis/OnnxSlim/pull/21
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[1,1,1,3] x) => (float[1,1,1,3] y, float[1,1,1,5] z) <int64[8] p = {0,0,0,1, 0,0,0,1}, float[1,1,1,3] w = {1, 10, 100}> {
      t = Pad <mode = "constant"> (x, p)
      y = Conv <pads = [0, 0, 0, 0]> (t, w)
      z = Neg (t)
    }
inputs:
  x: [1, 2, 3]
expect:
  y: [210, 321, 32]
  z: [0, -1, -2, -3, 0]
backends: [onnxslim]
bugs:
  - fixed: 0.1.33
    symptom:
      kind: invalid-model
      stage: check
      message: 'topologically sorted, however input ''t'''
