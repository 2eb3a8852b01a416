title: Shape inference ignores the keep_aspect_ratio_policy of a Resize and writes a wrong shape into the model
tags: [cross-run, unreported]
notes: No report was found.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 18]>
    g (float[1,2] x) => (float[1,2] y) <int64[2] s = {2, 2}> {
      y = Resize <keep_aspect_ratio_policy = "not_larger"> (x, "", "", s)
    }
inputs:
  x: [1, 2]
expect:
  y: [1, 2]
backends: [onnxslim]
bugs:
  - symptom:
      kind: invalid-model
      stage: check
      message: 'Resize.*differ in dimension 0'
