title: MatMul and Add on an empty rank-3 input are fused to Gemm behind a Reshape that reads 0 as "copy"
notes: No report was found. The fault is the fusion's; that of matmul-zero-batch-broadcast is the kernel's.
tags: [unreported]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[2,0,2] a) => (float[2,0,2] y) <float[2,2] b = {1,2,3,4}, float[2] c = {1,2}> {
      t = MatMul (a, b)
      y = Add (t, c)
    }
inputs:
  a: []
expect:
  y: []
backends: [onnxruntime]
bugs:
  - introduced: 1.21.0
    fixed: 1.32.0
    symptom:
      kind: error
      stage: run
      message: 'cannot be reshaped.*Input shape:\{2,0,2\}'
