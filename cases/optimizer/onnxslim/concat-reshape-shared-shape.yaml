title: The Concat+Reshape fusion alters a shape tensor that another node reads
source:
  - https://github.com/inisis/OnnxSlim/pull/298
  - https://github.com/inisis/OnnxSlim/pull/304
notes: The second source also mends pad-conv-own-pads-dropped and pad-into-same-conv, which are in another pass.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[N] x, int64[1] n) => (float[?,?] y, int64[2] z) <int64[1] two = {2}> {
      s = Concat <axis = 0> (n, two)
      y = Reshape (x, s)
      z = Neg (s)
    }
inputs:
  x: {shape: [6], data: [1, 2, 3, 4, 5, 6]}
  n: [3]
expect:
  y: {shape: [3, 2], data: [1, 2, 3, 4, 5, 6]}
  z: [-3, -2]
backends: [onnxslim]
bugs:
  - introduced: 0.1.88
    fixed: 0.1.90
    symptom:
      kind: invalid-model
      stage: check
      message: 'topologically sorted, however input ''s'''
