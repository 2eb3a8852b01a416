title: Calibration looks for a Clip's bounds among its attributes, though they are inputs
source: https://github.com/microsoft/onnxruntime/issues/5586
tags: [quantization]
model:
  onnx: |
    <ir_version: 6, opset_import: ["" : 11]>
    g (float[1,1,1,3] x) => (float[1,1,1,3] y) <float[1,1,1,1] k = {2}, float low = {0}, float high = {6}> {
      c = Conv (x, k)
      y = Clip (c, low, high)
    }
inputs:
  x: [-1, 2, 4]
expect:
  y: [0, 4, 6]
backends:
  - ort-quantize: {mode: static, tolerance: {atol: 0.05}}
bugs:
  - fixed: 1.7.0
    python: "3.8"
    requires: [six, "numpy<1.21"]
    symptom: {kind: error, stage: convert, message: list index .*out of range}
