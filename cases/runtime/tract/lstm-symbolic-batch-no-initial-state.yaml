title: An LSTM with a symbolic batch and no initial state panics
tags: [dynamic-shape, unreported]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 14]>
    g (float[S,N,1] x) => (float[S,1,N,1] y, float[1,N,1] hn)
    <float[1,4,1] w = {-3, 0, 3, -1}>
    {
      y, hn = LSTM <hidden_size = 1> (x, w, w)
    }
inputs:
  x: {shape: [2, 2, 1], data: [1, 0.5, -1, 0.25]}
expect:
  y: {shape: [2, 1, 2, 1], data: [-0.018051779, -0.042051416, 0.31238988, -0.062873]}
  hn: {shape: [1, 2, 1], data: [0.31238988, -0.062873]}
backends: [tract]
bugs:
  - first_seen: 0.19.0
    symptom:
      kind: crash
      stage: declutter
      message: '(?s)unwrap\(\).*Undetermined ?[Ss]ymbol'
