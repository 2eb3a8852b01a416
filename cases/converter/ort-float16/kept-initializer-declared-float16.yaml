title: An initializer that stays float32 is declared float16 by its value_info
notes: >-
  Met by RT-DETR from the dynamo exporter, which writes a value_info for each initializer, here the scales of a Resize.
  onnxruntime loads the model, and ONNX's checker refuses it. In resize10-scales-halved the values are converted too.
  The fault of resize-crop-same-size is in the runtime's kernel.
tags: [architecture, unreported]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 17]>
    g (float[2] x) => (float[4] y) <float[1] scales = {2}, float[1] scales> {
      y = Resize <mode = "nearest", coordinate_transformation_mode = "asymmetric", nearest_mode = "floor"> (x, "", scales)
    }
inputs:
  x: [1, 2]
expect:
  y: [1, 1, 2, 2]
backends: [ort-float16]
bugs:
  - first_seen: 1.28.0
    symptom:
      kind: invalid-model
      stage: check
      message: '\[TypeInferenceError\] Inferred elem type differs from existing elem type: \([\d, ]*\) vs \([\d, ]*\)'
