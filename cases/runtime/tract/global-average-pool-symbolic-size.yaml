title: GlobalAveragePool needs a concrete spatial size for its divisor
source: https://github.com/sonos/tract/commit/7e98f1b71
tags: [dynamic-shape]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[1,2,S] x) => (float[1,2,1] y)
    {
      y = GlobalAveragePool(x)
    }
inputs:
  x: {shape: [1, 2, 5], data: [-6, 1, 8, -2, 5, -5, 2, -8, -1, 6]}
expect:
  y: [1.2, -1.2]
backends: [tract]
bugs:
  - first_seen: 0.19.0
    fixed: 0.20.3
    symptom:
      kind: error
      stage: declutter
      message: '(?s)GlobalAvgPool.*Undetermined symbol in expression'
