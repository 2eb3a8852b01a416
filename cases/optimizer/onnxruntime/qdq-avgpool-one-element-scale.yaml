title: An AveragePool whose one channel has a 1-D scale is fused to an op that takes only scalars
notes: >-
  Hunted from optimizer/onnxruntime/qdq-double-pair-scale-rank. There a rewrite makes the scale 1-D, and here the
  model does. The fault of qdq-avgpool-dilations is an attribute, and that of qdq-avgpool-ceil-divisor is in the fused
  kernel. No report was found.
tags: [hunted, quantization, unreported]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (uint8[1,1,2] x) => (uint8[1,1,1] y) <float[1] s = {0.5}, uint8[1] z = {0}> {
      d = DequantizeLinear (x, s, z)
      p = AveragePool <kernel_shape = [2]> (d)
      y = QuantizeLinear (p, s, z)
    }
inputs:
  x: [4, 12]
expect:
  y: [8]
backends: [onnxruntime]
bugs:
  - first_seen: 1.15.0
    symptom:
      kind: error
      stage: build
      message: 'QLinearAveragePool.*Scale and Zero-point must be a scalar'
