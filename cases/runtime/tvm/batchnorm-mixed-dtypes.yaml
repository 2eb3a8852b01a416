title: BatchNormalization of float16 data with float32 parameters fails to import
source: https://github.com/apache/tvm/pull/19979
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 15]>
    g (float16[1,1,2] x) => (float16[1,1,2] y)
    <float[1] scale = {2}, float[1] bias = {1}, float[1] mean = {1}, float[1] var = {4}>
    {
      y = BatchNormalization <epsilon = 0.0> (x, scale, bias, mean, var)
    }
inputs:
  x: [1, 2]
expect:
  y: [1, 2]
backends: [tvm]
bugs:
  - fixed: 0.26.0
    symptom: {kind: error, stage: convert, message: 'requires all the input tensors to have the same dtype'}
