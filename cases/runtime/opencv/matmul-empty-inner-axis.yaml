title: MatMul divides by zero when its symbolic inner size is 0
tags: [dynamic-shape, unreported]
notes: >-
  The fault of matmul-by-vector is a refused rank. No report was found.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[2,k] a, float[k,2] b) => (float[2,2] y) {
      y = MatMul (a, b)
    }
calls:
  - inputs:
      a: {shape: [2, 2], data: [1, 2, 3, 4]}
      b: {shape: [2, 2], data: [2, 3, 4, 5]}
    expect:
      y: [10, 13, 22, 29]
  - inputs:
      a: {shape: [2, 0], data: []}
      b: {shape: [0, 2], data: []}
    expect:
      y: [0, 0, 0, 0]
backends: [opencv]
bugs:
  - introduced: 5.0.0.93
    fixed: 5.1.0.95
    platforms: [x86_64]
    symptom: {kind: crash, stage: run, message: SIGFPE, library: cv2}
