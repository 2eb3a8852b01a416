title: A model that computes with its input's shape runs on CUDA, though onnxruntime keeps that arithmetic on the CPU
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 17]>
    g (float[n,m] x) => (float[m,n] y) <int64[2] swapped = {1, 0}> {
      shape = Shape (x)
      sizes = Gather (shape, swapped)
      positive = Relu (x)
      y = Reshape (positive, sizes)
    }
inputs:
  x: {shape: [1, 2], data: [3, -1]}
expect:
  y: {shape: [2, 1], data: [3, 0]}
backends:
  - onnxruntime: {provider: cuda, label: cuda-provider}
