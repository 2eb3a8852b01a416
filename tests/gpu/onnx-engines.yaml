title: An ONNX model with a dynamic batch runs on TensorRT and on onnxruntime's GPU providers
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 17]>
    g (float[n,2] x) => (float[n,2] y) <float[2,2] w = {1, 2, 3, -4}> {
      product = MatMul (x, w)
      y = Relu (product)
    }
calls:
  - inputs:
      x: {shape: [2, 2], data: [1, 0, 0, 1]}
    expect:
      y: {shape: [2, 2], data: [1, 2, 3, 0]}
  - inputs:
      x: {shape: [1, 2], data: [4, 1]}
    expect:
      y: {shape: [1, 2], data: [7, 4]}
backends:
  - tensorrt
  - onnxruntime: {provider: cuda, label: cuda-provider}
  - onnxruntime: {provider: tensorrt, label: tensorrt-provider}
