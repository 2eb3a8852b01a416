title: Converting one Upsample to opset 8 deletes the scales that a second one reads
notes: No report was found. The fix is in version_converter/adapters/upsample_9_8.h.
tags: [unreported]
model:
  onnx: |
    <ir_version: 4, opset_import: ["" : 9]>
    g (float[1,1,1,1] x) => (float[1,1,1,4] y) <float[4] k = {1, 1, 1, 2}> {
      t = Upsample (x, k)
      y = Upsample (t, k)
    }
inputs:
  x: [3]
expect:
  y: [3, 3, 3, 3]
backends:
  - onnx-version: {opset: 8}
bugs:
  - first_seen: 1.13.0
    fixed: 1.24.0
    symptom:
      kind: error
      stage: convert
      message: 'erase(Output|Input).*uses\(\)\.empty\(\)|unavailable input: scale'
