title: Loading is far slower where a mean over symbolic sizes follows residual group normalizations
notes: >-
  Met by PoolFormer with a dynamic image size, whose head averages over the image. The time goes into simplifying
  symbolic expressions in the pass PropagateRoi, and grows steeply with each block: four had not loaded after a minute.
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
      y = ReduceMean <axes = [2, 3]> (x2)
    }
inputs:
  x: {shape: [1, 2, 2, 2], data: [-2, 1, 4, 0, 3, -1, 2, 5]}
cost: {than: 0.22.4, load: 1.5}
backends: [tract]
bugs:
  - introduced: 0.23.0
    processor: AMD EPYC (family 26, model 2)
    symptom: {kind: load, times: 17.0}
