title: A reverse Scan runs forward
source: https://github.com/sonos/tract/pull/2848
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[1] s, float[3,1] x) => (float[1] z, float[3,1] y)
    {
      z, y = Scan <
        num_scan_inputs = 1, scan_input_directions = [1],
        body = step (float[1] acc, float[1] e) => (float[1] total, float[1] out) {
          total = Add(acc, e)
          out = Neg(total)
        }
      > (s, x)
    }
inputs:
  s: [0]
  x: [1, 2, 4]
expect:
  z: [7]
  y: [-4, -6, -7]
backends: [tract]
bugs:
  - first_seen: 0.19.0
    fixed: 0.23.8
    symptom: {kind: value, got: {y: [-1, -3, -7]}}
