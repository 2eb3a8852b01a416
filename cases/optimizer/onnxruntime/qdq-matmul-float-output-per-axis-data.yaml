title: A MatMul with a float result and a left operand that is quantized per axis is fused to a kernel that rejects it
tags: [hunted, quantization, unreported]
notes: >-
  Hunted from optimizer/onnxruntime/qgemm-per-axis-data. The fused op is MatMulIntegerToFloat. The check that mends
  qlinearmatmul-left-operand-scales in 1.32.0 covers only a MatMul whose result is quantized. In qdq-matmul-row-scales
  it is the right operand that has scales per row, and the answer is wrong. No report was found.
model:
  onnx: |
    <ir_version: 7, opset_import: ["" : 13]>
    g (uint8[2,2] x) => (float[2,1] y)
      <float[2] t = {1,2}, uint8[2] u = {0,0}, uint8[2,1] w = {3,4}, float s = {1}, uint8 z = {0}> {
      a = DequantizeLinear <axis = 0> (x, t, u)
      b = DequantizeLinear (w, s, z)
      y = MatMul (a, b)
    }
inputs:
  x: [1, 2, 3, 4]
expect:
  y: [11, 50]
backends: [onnxruntime]
bugs:
  - first_seen: 1.15.0
    symptom:
      kind: error
      stage: run
      message: 'IsScalarOr1ElementVector\(a_zero_point_tensor\) was false\. MatMulIntegerToFloat : input \S* zero point
        must'
