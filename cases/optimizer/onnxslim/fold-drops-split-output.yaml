title: Constant folding takes an output off a Split, so the other gets the whole tensor
notes: >-
  Hunted from converter/onnx-version/split-13-to-18. It needs an output that only a dead node reads. The fault of
  cse-split-output-count is in another pass. No report was found.
tags: [hunted, unreported]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g () => (float[1] y) <float[2] k = {1, 2}> {
      y, rest = Split (k)
      unused = Cast <to = 1> (rest)
    }
expect:
  y: [1]
backends: [onnxslim]
bugs:
  - first_seen: 0.1.98
    symptom: {kind: shape, got: {y: {dtype: float32, shape: [2], data: [1, 2]}}}
