title: Gemm of float16 is hundreds of times as slow in a kernel of its own as when it was cast to float32
source: https://github.com/microsoft/onnxruntime/issues/32255
notes: >-
  1.29.0 has a float16 kernel for the CPU, so it no longer casts the operands and uses the float32 one. MatMul is slower
  too.
model:
  onnx: |
    <ir_version: 7, opset_import: ["" : 13]>
    g (float16[4,512] x) => (float16[4,512] y) <int64[2] w_shape = {512, 512}> {
      w = ConstantOfShape <value = float16[1] {7168}> (w_shape)
      y = Gemm <transB = 1> (x, w)
    }
inputs:
  x: {fill: normal}
tolerance: {atol: 0.002}
cost: {than: 1.28.0, time: 1.5}
backends: [onnxruntime]
bugs:
  - introduced: 1.29.0
    fixed: 1.30.0
    processor: AMD EPYC (family 26, model 2)
    symptom: {kind: time, times: 300}
