title: The optimizer hangs on a mean over symbolic sizes that follows residual group normalizations
notes: >-
  Met by PoolFormer with a dynamic image size, whose head averages over the image. The time goes into simplifying
  symbolic expressions in the pass PropagateRoi, and grows steeply with each block: two take under a second, and these
  four had not loaded after a minute.
tags: [architecture, dynamic-shape, unreported]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 17]>
    g (float[1,2,H,W] x) => (float[1,2,1,1] y) <int64[3] flat = {0, 1, -1}, float[1] scale = {1}, float[1] bias = {0}> {
      shape = Shape (x)
      f1 = Reshape (x, flat)
      n1 = InstanceNormalization (f1, scale, bias)
      g1 = Reshape (n1, shape)
      x1 = Add (x, g1)
      f2 = Reshape (x1, flat)
      n2 = InstanceNormalization (f2, scale, bias)
      g2 = Reshape (n2, shape)
      x2 = Add (x1, g2)
      f3 = Reshape (x2, flat)
      n3 = InstanceNormalization (f3, scale, bias)
      g3 = Reshape (n3, shape)
      x3 = Add (x2, g3)
      f4 = Reshape (x3, flat)
      n4 = InstanceNormalization (f4, scale, bias)
      g4 = Reshape (n4, shape)
      x4 = Add (x3, g4)
      y = ReduceMean <axes = [2, 3]> (x4)
    }
inputs:
  x: {shape: [1, 2, 2, 2], data: [-2, 1, 4, 0, 3, -1, 2, 5]}
timeout: 10
backends: [tract]
bugs:
  - introduced: 0.23.0
    symptom: {kind: timeout, stage: declutter}
