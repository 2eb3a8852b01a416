title: The stride of a padded 1x1 Conv is moved ahead of the padding
source: https://github.com/sonos/tract/issues/1122
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[1,1,4] x) => (float[1,1,3] y)
    <float[1,1,1] w = {2}>
    {
      y = Conv <kernel_shape = [1], pads = [1, 1], strides = [2]> (x, w)
    }
inputs:
  x: [-6, 1, 8, -2]
expect:
  y: [0, 2, -4]
backends: [tract]
bugs:
  - introduced: 0.20.3
    fixed: 0.20.18
    symptom:
      kind: error
      stage: declutter
      message: '(?s)stride_slice_to_downsample.*Trying to substitute'
