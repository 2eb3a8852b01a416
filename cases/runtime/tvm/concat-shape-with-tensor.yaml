title: Concat fails to import when it joins a shape and a tensor
notes: >-
  Met by DETR, SegFormer and DeepLabV3 from the TorchScript exporter, in the sizes of `interpolate`.
tags: [architecture, unreported]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 17]>
    g (float[n,2] x, int64[1] more) => (int64[3] y) {
      shape = Shape (x)
      y = Concat <axis = 0> (shape, more)
    }
inputs:
  x: {shape: [3, 2], data: [-2, 1, 4, 0, 3, -1]}
  more: {shape: [1], data: [1]}
backends: [tvm]
bugs:
  - first_seen: 0.27.0
    symptom:
      kind: error
      stage: convert
      message: ir\.Op\(span=None, ty=ir\.Type\(span=None\), name="relax\.concat", description="", arguments=\(ir\.ArgumentInfo
