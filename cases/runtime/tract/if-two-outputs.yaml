title: An If with two outputs is rejected
source: https://github.com/sonos/tract/commit/8218c76df
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (bool c, float[2] x) => (float[2] y, float[2] z)
    {
      y, z = If <
        then_branch = t () => (float[2] a, float[2] e) {
          a = Neg(x)
          e = Abs(x)
        },
        else_branch = u () => (float[2] k, float[2] l) {
          k = Relu(x)
          l = Neg(x)
        }
      > (c)
    }
inputs:
  c: true
  x: [-3, 4]
expect:
  y: [3, -4]
  z: [3, 4]
backends: [tract]
bugs:
  - first_seen: 0.19.0
    fixed: 0.20.3
    symptom:
      kind: error
      stage: analyse
      message: 'Op says 1, node says 2'
