title: MaxPool indices restart at 0 in every channel and sample
source: https://github.com/sonos/tract/pull/2860
notes: The fault of maxpool-dilations-ignored is an attribute that is not read, and has another fix.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[2,2,4] x) => (float[2,2,2] y, int64[2,2,2] k)
    {
      y, k = MaxPool <kernel_shape = [2], strides = [2]> (x)
    }
inputs:
  x: [-6, 1, 8, -2, 5, -5, 2, -8, -1, 6, -4, 3, -7, 0, 7, -3]
expect:
  y: [1, 8, 5, 2, 6, 3, 0, 7]
  k: [1, 2, 4, 6, 9, 11, 13, 14]
backends: [tract]
bugs:
  - first_seen: 0.19.0
    fixed: 0.23.8
    symptom: {kind: value, got: {k: [1, 2, 0, 2, 1, 3, 1, 2]}}
