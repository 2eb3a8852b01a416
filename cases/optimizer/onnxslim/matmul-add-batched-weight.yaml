title: MatMul and Add are fused into Gemm although the weight has three dimensions
source: https://github.com/inisis/OnnxSlim/pull/46
notes: >-
  The fix was made for an RWKV model.
tags: [architecture]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[2,1,2] x) => (float[2,1,2] y) <float[2,2,2] w = {1, 2, 3, 4, 5, 6, 7, 8}, float[2] b = {10, 20}> {
      m = MatMul (x, w)
      y = Add (m, b)
    }
inputs:
  x: [1, 2, 3, 4]
expect:
  y: [17, 30, 53, 70]
backends: [onnxslim]
bugs:
  - last_seen: 0.1.32
    fixed: 0.1.40
    symptom:
      kind: invalid-model
      stage: check
      message: 'Input 1 expected to have rank 2'
