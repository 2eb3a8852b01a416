title: A Mul that widens the result is absorbed as the scale of a fused normalization, which rejects it
source: https://github.com/microsoft/onnxruntime/issues/31980
notes: >-
  The kernel's words differ by release. From 1.21 to 1.23 it stops at the axis of size 1, as in
  layernorm-over-one-element, before it looks at the scale.
tags: [transformer]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[2,1] x) => (float[2,3] y) <float two = {2.0}, float eps = {0.00001}, float[3] s = {1, 2, 3}> {
      p = Pow (x, two)
      m = ReduceMean <axes = [-1]> (p)
      e = Add (m, eps)
      r = Sqrt (e)
      n = Div (x, r)
      y = Mul (s, n)
    }
inputs:
  x: [3, -4]
expect:
  y: [1, 2, 3, -1, -2, -3]
backends: [onnxruntime]
bugs:
  - first_seen: 1.15.0
    symptom:
      - {kind: error, stage: run, message: 'SimplifiedLayerNormalization.*X\.shape=\{2,1\} scale\.shape=\{3\}'}
      - {kind: error, stage: run, message: 'SimplifiedLayerNormalization.*must be larger than 1, got 1'}
      - {kind: error, stage: run, message: 'SimplifiedLayerNormalization.*\[axis:\] == 1\..*Got scale size of 3'}
