title: A group normalization after a one-dimensional Conv fails an assertion in its kernel for the blocked layout
notes: >-
  Met by Moonshine, in the first layer of its encoder. This is how PyTorch exports GroupNorm, and OpenCV fuses it into
  one layer. In instancenorm-after-conv1d it is another layer that asks for the layout, and then refuses it.
tags: [architecture, unreported]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 17]>
    g (float[1,1,3] x) => (float[1,2,3] y)
    <float[2,1,1] w = {1, -2}, int64[3] grouped = {0, 1, -1}, float[1] one = {1}, float[1] zero = {0},
     float[2,1] scale = {1, 2}, float[2,1] bias = {0, 1}> {
      t = Conv <kernel_shape = [1]> (x, w)
      groups = Reshape (t, grouped)
      normal = InstanceNormalization (groups, one, zero)
      shape = Shape (t)
      back = Reshape (normal, shape)
      scaled = Mul (back, scale)
      y = Add (scaled, bias)
    }
inputs:
  x: {shape: [1, 1, 3], data: [-2, 1, 4]}
backends: [opencv]
bugs:
  - introduced: 5.0.0.93
    symptom:
      kind: error
      stage: run
      message: input\.dims == 5 && output\.dims == 5 in function 'fastNormGroup
