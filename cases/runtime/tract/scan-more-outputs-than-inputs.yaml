title: A Scan with more scan outputs than body inputs panics
source: https://github.com/sonos/tract/pull/2848
notes: The source also mends scan-direction-ignored, an attribute that is not read; this is an index out of range.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[3,1] x) => (float[3,1] y, float[3,1] z)
    {
      y, z = Scan <
        num_scan_inputs = 1,
        body = step (float[1] e) => (float[1] a, float[1] c) {
          a = Neg(e)
          c = Abs(e)
        }
      > (x)
    }
inputs:
  x: [-6, 1, 8]
expect:
  y: [6, -1, -8]
  z: [6, 1, 8]
backends: [tract]
bugs:
  - first_seen: 0.19.0
    fixed: 0.23.8
    symptom:
      kind: crash
      stage: declutter
      message: 'the len is 1 but the index is 1'
