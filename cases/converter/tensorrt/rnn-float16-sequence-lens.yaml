title: A float16 RNN with sequence_lens is masked with float32 zeros
tags: [unreported]
notes: >-
  LSTM does the same. The fault of rnn-ignores-batch-first-layout is an attribute that is not read. No upstream report
  was found.
model:
  onnx: |
    <ir_version: 10, opset_import: ["" : 14]>
    g (float16[1,1,1] x, int32[1] p) => (float16[1,1,1,1] y) {
      y = RNN <hidden_size = 1> (x, x, x, "", p)
    }
inputs:
  x: [1]
  p: [1]
expect:
  y: [0.7617]
backends: [tensorrt]
bugs:
  - first_seen: 1.5.0.114
    symptom:
      kind: error
      stage: convert
      message: '`thenInput` and `elseInput` of same types but has Half and Float'
