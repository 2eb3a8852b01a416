title: The quantizer of a subgraph is handed an ONNX type where it expects a QuantType, and fails
source: https://github.com/microsoft/onnxruntime/pull/17651
tags: [quantization]
model:
  onnx: |
    <ir_version: 7, opset_import: ["" : 13]>
    g (bool c, float[1,2] x) => (float[1,2] y) {
      y = If (c) <
        then_branch = product () => (float[1,2] p) <float[2,2] w = {1, 0, 0, 1}> {
          size = Abs (x)
          p = MatMul (size, w)
        },
        else_branch = negation () => (float[1,2] q) { q = Neg (x) }
      >
    }
inputs:
  c: true
  x: [1, 2]
expect:
  y: [1, 2]
backends:
  - ort-quantize: {mode: dynamic, extra_options: {EnableSubgraph: true}, tolerance: {atol: 0.05}}
bugs:
  - introduced: 1.16.0
    fixed: 1.16.1
    symptom: {kind: error, stage: convert, message: '''int'' object has no attribute ''tensor_type'''}
