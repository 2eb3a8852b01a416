title: An LSTM's layout attribute is copied to DynamicQuantizeLSTM, which has no such attribute
source: https://github.com/microsoft/onnxruntime/issues/15465
notes: The answer is sigmoid(1) * tanh(sigmoid(1) * tanh(1)).
tags: [quantization]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 14]>
    g (float[1,1,1] x) => (float[1,1,1,1] y) <float[1,4,1] w = {1, 1, 1, 1}, float[1,4,1] r = {1, 1, 1, 1}> {
      y = LSTM <hidden_size = 1, layout = 0> (x, w, r)
    }
inputs:
  x: [1]
expect:
  y: [0.3696]
backends:
  - ort-quantize: {mode: dynamic, tolerance: {atol: 0.01}}
bugs:
  - first_seen: 1.15.0
    fixed: 1.18.0
    symptom: {kind: error, stage: run, message: 'Unrecognized attribute: layout for operator DynamicQuantizeLSTM'}
