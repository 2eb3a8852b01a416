title: LSTM takes an omitted peephole input for one that is given, and fails an assertion
tags: [unreported]
notes: >-
  The importer counts the inputs. lstm-peepholes-swapped and lstm-backward-final-state are faults of the layer. No
  report was found.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 14]>
    g (float[2,1,1] x) => (float[2,1,1,1] y, float[1,1,1] h)
    <float[1,4,1] w = {0.5, -0.5, 1, 2}, float[1,4,1] r = {1, 0.5, -1, 0.25}, float[1,8] b = {0, 0, 0, 0, 0, 1, 0, 0}>
    {
      y, h = LSTM <hidden_size = 1> (x, w, r, b, "", "", "", "")
    }
inputs:
  x: [1, 2]
expect:
  y: {shape: [2, 1, 1, 1], data: [0.334322, 0.466196]}
  h: {shape: [1, 1, 1], data: [0.466196]}
oracles: [onnx-reference, onnxruntime]
backends: [opencv]
bugs:
  - introduced: 5.0.0.93
    fixed: 5.1.0.95
    symptom: {kind: error, stage: run, message: 'm\.dims >= 2'}
