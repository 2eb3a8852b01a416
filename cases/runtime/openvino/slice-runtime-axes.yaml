title: A Slice whose `axes` is an input kills the process
tags: [hunted, unreported]
notes: >-
  Hunted from runtime/tract/dequantize-per-axis-ignored, joined to optimizer/onnxslim/slice-pair-negative-axis. Its
  other operands are constants. No report was found.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[2,2] x, int64[1] axes) => (float[h,w] y) <int64[1] starts = {0}, int64[1] ends = {1}, int64[1] steps = {1}> {
      y = Slice (x, starts, ends, axes, steps)
    }
inputs:
  x: [1, 2, 3, 4]
  axes: [1]
expect:
  y: {shape: [2, 1], data: [1, 3]}
backends: [openvino]
bugs:
  - symptom: {kind: crash, stage: run, message: SIGSEGV, library: libc}
