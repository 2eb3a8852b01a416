title: InstanceNormalization gives NaN when a spatial size is symbolic
source: https://github.com/iree-org/iree/issues/22956
notes: >-
  Met by PoolFormer and HuBERT, whose group normalizations are exported as InstanceNormalization.
tags: [architecture, dynamic-shape]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 17]>
    g (float[1,1,n] x) => (float[1,1,n] y) <float[1] scale = {1}, float[1] bias = {0}> {
      y = InstanceNormalization (x, scale, bias)
    }
inputs:
  x: {shape: [1, 1, 2], data: [1, 5]}
expect:
  y: {shape: [1, 1, 2], data: [-1, 1]}
backends: [iree]
bugs:
  - first_seen: 3.0.0
    symptom: {kind: value, got: {y: [.nan, .nan]}}
