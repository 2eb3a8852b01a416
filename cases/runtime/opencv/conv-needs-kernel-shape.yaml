title: A Conv that leaves `kernel_shape` to its weight does not load
source: https://github.com/opencv/opencv/issues/28268
notes: >-
  The report has YOLOv5s.
tags: [architecture]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[1,1,1,3] x) => (float[1,1,1,2] y) <float[1,1,1,2] w = {1, 10}> {
      y = Conv (x, w)
    }
inputs:
  x: [1, 2, 3]
expect:
  y: [21, 32]
backends: [opencv]
bugs:
  - fixed: 4.13.0.90
    symptom: {kind: error, stage: load, message: 'kernel_size \(or kernel_h and kernel_w\) not specified'}
