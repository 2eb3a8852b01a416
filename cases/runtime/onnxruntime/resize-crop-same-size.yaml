title: Resize with tf_crop_and_resize ignores the region when the output is as large as the input
notes: No report was found.
tags: [unreported]
model:
  onnx: |
    <ir_version: 9, opset_import: ["" : 19]>
    g (float[1,1,1,4] x) => (float[?,?,?,?] y) <float[8] r = {0,0,0,0,1,1,1,0.5}, int64[4] k = {1,1,1,4}> {
      y = Resize <mode = "linear", coordinate_transformation_mode = "tf_crop_and_resize"> (x, r, "", k)
    }
inputs:
  x: [0, 2, 4, 6]
expect:
  y: {shape: [1, 1, 1, 4], data: [0, 1, 2, 3]}
backends: [onnxruntime]
bugs:
  - first_seen: 1.15.0
    symptom: {kind: value, got: {y: [0, 2, 4, 6]}}
