title: The width of a float16 range overflows when the scale is computed, although both ends are finite
notes: >-
  No report was found. The weights are 0.5. A step of the output is 157. From 1.31.0, quantization/quant_utils.py
  subtracts in float64.
tags: [quantization, unreported]
model:
  onnx: |
    <ir_version: 9, opset_import: ["" : 19]>
    g (float16[1,2] x) => (float16[1,2] y) <float16[2,2] w = {14336, 0, 0, 14336}> {
      y = MatMul (x, w)
    }
inputs:
  x: [-40000, 40000]
expect:
  y: [-20000, 20000]
backends:
  - ort-quantize: {mode: static, tolerance: {rtol: 0.02}}
bugs:
  - first_seen: 1.17.0
    fixed: 1.31.0
    symptom: {kind: value, got: {y: [-19920, -19920]}}
