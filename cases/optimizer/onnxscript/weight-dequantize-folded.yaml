title: Constant folding replaces a quantized weight and its DequantizeLinear by a float weight
source: https://github.com/microsoft/onnxscript/pull/2713
notes: >-
  Intended at the time: the source changes which operators are folded by default. The values stay right; what is lost is
  the quantization, which a runtime needs to pick integer kernels.
tags: [quantization, not-a-bug]
model:
  onnx: |
    <ir_version: 9, opset_import: ["" : 19]>
    g (float[2] x) => (float[2] y) <int8[2] q = {2, 4}, float k = {0.5}> {
      w = DequantizeLinear (q, k)
      y = Mul (x, w)
    }
inputs:
  x: [1, 2]
expect:
  y: [1, 4]
backends:
  - onnxscript: {has_ops: [DequantizeLinear]}
bugs:
  - fixed: 0.5.7
    symptom:
      kind: error
      stage: check
      message: lacks DequantizeLinear
