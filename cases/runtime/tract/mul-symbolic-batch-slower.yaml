title: Mul of two tensors with a symbolic batch is several times as slow
notes: >-
  The model is SiLU. This release moved binary operators to new kernels. Max of float16 is slower too, with static sizes
  as well. The fault of gemm-symbolic-batch-slower is in matrix products, and lasts longer.
tags: [dynamic-shape, unreported]
model:
  onnx: |
    <ir_version: 7, opset_import: ["" : 13]>
    g (float[n,8,56,56] x) => (float[n,8,56,56] y) {
      gate = Sigmoid (x)
      y = Mul (x, gate)
    }
inputs:
  x: {shape: [1, 8, 56, 56], fill: normal}
cost: {than: 0.21.7, time: 1.5}
backends: [tract]
bugs:
  - introduced: 0.21.8
    fixed: 0.21.14
    processor: AMD EPYC (family 26, model 2)
    symptom: {kind: time, times: 5}
