title: The body of a float16 GRU computes its state in float32 and is then rejected
source: https://github.com/sonos/tract/commit/2de4fb416
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 14]>
    g (float16[2,1,1] x, float16[1,3,1] w, float16[1,3,1] r, float16[1,1,1] s) => (float16[2,1,1,1] y)
    {
      y = GRU <hidden_size = 1> (x, w, r, "", "", s)
    }
inputs:
  x: [1, 0.5]
  w: [0.5, -0.5, 1]
  r: [0.25, 0.5, -1]
  s: [0.5]
expect:
  y: [0.553, 0.4172]
backends: [tract]
bugs:
  - introduced: 0.20.18
    fixed: 0.23.0
    symptom:
      kind: error
      stage: declutter
      message: 'body input \d+ is [\d,]+F16 and body output \d+ is [\d,]+F32'
