title: A float16 LayerNormalization is expanded to a float32 result and then rejected
source: https://github.com/sonos/tract/commit/19394ea94
notes: The fault of gru-f16-state-dtype is in another operator, and has another fix.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 17]>
    g (float16[2,4] x, float16[4] w, float16[4] b) => (float16[2,4] y)
    {
      y = LayerNormalization(x, w, b)
    }
inputs:
  x: [-2.75, -1, 0.75, 2.5, -1.5, 0.25, 2, -2]
  w: [1, 2, 0.5, 1]
  b: [0, 1, 0, -1]
expect:
  y: [-1.342, 0.10547, 0.2236, 0.3418, -0.754, 1.715, 0.7344, -2.07]
backends: [tract]
bugs:
  - introduced: 0.20.22
    fixed: 0.23.0
    symptom:
      kind: error
      stage: declutter
      message: 'expected 2,4,F16 got 2,4,F32'
