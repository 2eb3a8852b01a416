title: Fusing MatMul and Add into Gemm breaks when the bias is computed between them
source:
  - https://github.com/onnx/optimizer/pull/200
  - https://github.com/onnx/optimizer/commit/d9e0cc85
notes: Older builds delete the bias node in place of the MatMul; newer ones place the Gemm before it.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[2,2] x, float[2] b) => (float[2,2] y) <float[2,2] w = {1, 2, 3, 4}, float[2,2] m, float[2] n> {
      m = MatMul (x, w)
      n = Neg (b)
      y = Add (m, n)
    }
inputs:
  x: [1, 2, 3, 4]
  b: [10, 20]
expect:
  y: [-3, -10, 5, 2]
backends:
  - onnxoptimizer: {passes: [fuse_matmul_add_bias_into_gemm]}
  - onnxsim
bugs:
  - target: onnxoptimizer
    introduced: 0.3.8
    fixed: 0.4.2
    symptom:
      kind: error
      stage: optimize
      message: 'eraseOutput.*uses\(\)\.empty\(\)'
  - target: onnxsim
    introduced: 0.4.19
    last_seen: 0.5.0
    fixed: 0.6.2
    symptom:
      - {kind: error, message: 'eraseOutput.*uses\(\)\.empty\(\)'}
      - {kind: error, message: 'topologically sorted, however input ''n'''}
