title: Blocked DequantizeLinear on axis 1 interleaves the scales
source: https://github.com/openvinotoolkit/openvino/pull/32918
tags: [quantization]
model:
  onnx: |
    <ir_version: 10, opset_import: ["" : 21]>
    g (int8[2,4] x) => (float[2,4] y)
    <float[2,2] s = {1, 2, 3, 4}>
    {
      y = DequantizeLinear <axis = 1, block_size = 2> (x, s)
    }
inputs:
  x: [1, 1, 1, 1, 1, 1, 1, 1]
expect:
  y: [1, 1, 2, 2, 3, 3, 4, 4]
backends: [openvino]
bugs:
  - introduced: 2025.2.0
    fixed: 2026.0.0
    symptom: {kind: value, got: {y: [1, 2, 1, 2, 3, 4, 3, 4]}}
