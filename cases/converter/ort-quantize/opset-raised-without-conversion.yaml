title: A model of opset 9 is relabelled as opset 11, and its nodes are not converted
source: https://github.com/microsoft/onnxruntime/pull/24949
tags: [quantization]
model:
  onnx: |
    <ir_version: 7, opset_import: ["" : 9]>
    g (float[1,2] x) => (float[1,2] y) <float[2,2] w = {1, 0, 0, 1}> {
      m = MatMul (x, w)
      y = Clip <min = 0.0, max = 1.5> (m)
    }
inputs:
  x: [1, 2]
expect:
  y: [1, 1.5]
backends:
  - ort-quantize: {mode: dynamic, tolerance: {atol: 0.05}}
bugs:
  - fixed: 1.23.0
    symptom: {kind: invalid-model, message: 'Unrecognized attribute: m(in|ax) for operator Clip'}
