title: Pow assumes that its result has the shape of the base
source: https://github.com/sonos/tract/commit/7b1aa33b2
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[1] x, float[3] e) => (float[3] y)
    {
      y = Pow(x, e)
    }
inputs:
  x: [2]
  e: [1, 2, 3]
expect:
  y: [2, 4, 8]
backends: [tract]
bugs:
  - first_seen: 0.19.0
    fixed: 0.21.0
    symptom:
      kind: error
      stage: analyse
      message: '(?s)Pow.*Impossible to unify Val\(1\) with Val\(3\)'
