title: Add and a layer norm over two axes are fused to an op that takes only a 1-D scale
source: https://github.com/microsoft/onnxruntime/issues/27455
tags: [transformer]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 17]>
    g (float[1,2,2] x, float[1,2,2] k) => (float[1,2,2] y) <float[2,2] s = {1,2,3,4}, float[2,2] b = {0,0,0,1}> {
      t = Add (x, k)
      y = LayerNormalization <axis = 1, epsilon = 9.0> (t, s, b)
    }
inputs:
  x: [0, 0, 4, 4]
  k: [0, 0, 4, 4]
expect:
  y: [-0.8, -1.6, 2.4, 4.2]
backends: [onnxruntime]
bugs:
  - first_seen: 1.15.0
    fixed: 1.24.3
    symptom:
      kind: error
      stage: run
      message: 'gamma is expected to have 1 dimension'
