title: Matrix times vector keeps a spurious trailing axis
source: https://github.com/sonos/tract/issues/1581
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[2,3] m, float[3] v) => (float[2] y)
    {
      y = MatMul(m, v)
    }
inputs:
  m: [-2.75, -1, 0.75, 2.5, -1.5, 0.25]
  v: [-2.75, -1, 0.75]
expect:
  y: [9.125, -5.1875]
backends: [tract]
bugs:
  - introduced: 0.21.6
    fixed: 0.21.8
    symptom:
      kind: error
      stage: declutter
      message: 'expected 2,F32 got 2,1,F32'
