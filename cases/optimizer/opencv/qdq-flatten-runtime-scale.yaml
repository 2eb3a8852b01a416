title: A Flatten between two quantizers crashes the importer when a scale is an input
tags: [hunted, quantization, unreported]
notes: >-
  Hunted from optimizer/tract/u8-dequant-flatten-declutter. Split and Transpose crash too, with either scale as the
  input. The two quantizers alone are right. No report was found.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (uint8[1,1,2] x, float scale) => (uint8[1,2] y) <uint8 zero = {0}, float quarter = {0.25}> {
      real = DequantizeLinear (x, scale, zero)
      flat = Flatten (real)
      y = QuantizeLinear (flat, quarter, zero)
    }
inputs:
  x: [1, 2]
  scale: 0.5
expect:
  y: [2, 4]
backends: [opencv]
bugs:
  - symptom: {kind: crash, stage: load, message: SIGSEGV, library: cv2}
