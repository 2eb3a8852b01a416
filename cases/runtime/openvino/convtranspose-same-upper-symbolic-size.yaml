title: ConvTranspose with SAME_UPPER is still not cropped when its input's size is symbolic
tags: [dynamic-shape, hunted, unreported, variant]
notes: >-
  Hunted from runtime/openvino/convtranspose-same-upper-not-cropped. That case's fix holds for a static size. No
  report was found.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[1,1,n] x) => (float[1,1,m] y) <float[1,1,3] w = {1, 2, 3}> {
      y = ConvTranspose <strides = [2], auto_pad = "SAME_UPPER"> (x, w)
    }
inputs:
  x: {shape: [1, 1, 3], data: [-6, 1, 8]}
expect:
  y: {shape: [1, 1, 6], data: [-6, -12, -17, 2, 11, 16]}
backends: [openvino]
bugs:
  - symptom: {kind: shape, got: {y: {dtype: float32, shape: [1, 1, 7], data: [-6, -12, -17, 2, 11, 16, 24]}}}
