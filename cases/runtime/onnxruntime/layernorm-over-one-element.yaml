title: LayerNormalization refuses to normalize over a single element instead of giving the bias
source: [https://github.com/microsoft/onnxruntime/issues/25896, https://github.com/microsoft/onnxruntime/pull/26034]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 17]>
    g (float[2,1] x) => (float[2,1] y) <float[1] scale = {2}, float[1] bias = {3}> {
      y = LayerNormalization (x, scale, bias)
    }
inputs:
  x: [5, 7]
expect:
  y: [3, 3]
backends: [onnxruntime]
bugs:
  - introduced: 1.21.0
    fixed: 1.24.1
    symptom: {kind: error, stage: run, message: 'must be larger than 1, got 1'}
