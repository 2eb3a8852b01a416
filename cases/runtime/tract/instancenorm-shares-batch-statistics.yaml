title: InstanceNormalization takes its mean and variance over the whole batch
source: https://github.com/sonos/tract/pull/2863
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[2,1,2] x) => (float[2,1,2] y)
    <float[1] s = {1}, float[1] c = {0}>
    {
      y = InstanceNormalization(x, s, c)
    }
inputs:
  x: [1, 3, 10, 20]
expect:
  y: [-0.999995, 0.999995, -0.99999976, 0.99999976]
backends: [tract]
bugs:
  - first_seen: 0.19.0
    fixed: 0.23.8
    symptom: {kind: value, got: {y: [-1.009009, -0.7399399, 0.2018018, 1.5471472]}}
