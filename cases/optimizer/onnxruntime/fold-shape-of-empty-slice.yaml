title: The Shape of a backward Slice of an empty axis is folded to 1
source: https://github.com/onnx/onnx/pull/7738
notes: >-
  Hunted from converter/onnx-infer/slice-of-empty-axis, whose fault it is: onnxruntime carries a copy of that inference,
  and folds Shape to what it gives.
tags: [hunted, variant]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[0] x) => (int64[1] y) <int64[1] start = {-1}, int64[1] end = {-9}, int64[1] axis = {0}, int64[1] step = {-1}> {
      reversed = Slice (x, start, end, axis, step)
      y = Shape (reversed)
    }
inputs:
  x: {shape: [0], data: []}
expect:
  y: [0]
backends: [onnxruntime]
bugs:
  - first_seen: 1.15.0
    fixed: 1.25.0
    symptom: {kind: value, got: {y: [1]}}
