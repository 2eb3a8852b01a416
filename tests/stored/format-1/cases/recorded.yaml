title: A recorded golden with generated inputs, dims and dtypes that numpy lacks
model:
  onnx: |
    <ir_version: 10, opset_import: ["" : 21]>
    g (float[n,2] x, int64[2] i) => (bfloat16[n,2] y, int64[2] j) { y = Cast <to = 16> (x) j = Neg (i) }
dims: {n: [1, 2, 3]}
inputs:
  x: {fill: uniform, seed: 3, range: [-1, 1]}
  i: [1, 2]
backends: [onnxruntime]
