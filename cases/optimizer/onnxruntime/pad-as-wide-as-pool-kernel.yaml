title: A Pad as wide as the kernel is folded into AveragePool, which rejects such padding
notes: >-
  Hunted from optimizer/onnxoptimizer/zero-pad-into-maxpool. The fault of zero-pad-into-maxpool is the value of the
  padding, and not its width. No report was found.
tags: [hunted, unreported]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[1,1,2] x) => (float[1,1,3] y) <int64[6] p = {0,0,2, 0,0,0}> {
      t = Pad (x, p)
      y = AveragePool <kernel_shape = [2]> (t)
    }
inputs:
  x: [2, 4]
expect:
  y: [0, 1, 3]
backends: [onnxruntime]
bugs:
  - introduced: 1.20.0
    fixed: 1.32.0
    symptom:
      kind: error
      stage: build
      message: 'Pad should be smaller than kernel'
