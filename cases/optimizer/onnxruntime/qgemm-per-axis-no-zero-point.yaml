title: A per-axis weight with no zero point is fused into a quantized Gemm, which rejects it
source:
  - https://github.com/onnxsim/onnxsim/pull/1421
  - https://github.com/microsoft/onnxruntime/pull/28714
notes: The fault of qgemm-alpha-scales-bias needs an alpha and a bias, and this model has neither.
tags: [quantization]
model:
  onnx: |
    <ir_version: 9, opset_import: ["" : 19]>
    g (uint8[1,2] x) => (float[1,2] y) <float s = {1}, uint8 z = {0}, int8[2,2] w = {1,2,3,4}, float[2] ws = {1,2}> {
      d = DequantizeLinear (x, s, z)
      e = DequantizeLinear <axis = 1> (w, ws)
      y = Gemm (d, e)
    }
inputs:
  x: [1, 2]
expect:
  y: [7, 20]
backends: [onnxruntime]
bugs:
  - first_seen: 1.15.0
    fixed: 1.28.0
    symptom:
      kind: error
      stage: run
      message: 'zero point and scale of input b should have same shape'
