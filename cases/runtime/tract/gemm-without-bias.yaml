title: Gemm demands its optional third input
source: https://github.com/sonos/tract/issues/1185
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[2,3] a, float[3,2] b) => (float[2,2] y)
    {
      y = Gemm(a, b)
    }
inputs:
  a: [-2.75, -1, 0.75, 2.5, -1.5, 0.25]
  b: [-2.75, -1, 0.75, 2.5, -1.5, 0.25]
expect:
  y: [5.6875, 0.4375, -8.375, -6.1875]
backends: [tract]
bugs:
  - first_seen: 0.19.0
    fixed: 0.20.19
    symptom:
      kind: error
      stage: analyse
      message: 'Rules expect 3, node has 2'
