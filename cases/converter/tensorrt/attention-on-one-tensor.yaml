title: An Attention whose query, key and value are one tensor crashes the builder
tags: [transformer, unreported]
notes: >-
  The same Attention on three tensors builds, also with no driver. No upstream report was found.
model:
  onnx: |
    <ir_version: 10, opset_import: ["" : 23]>
    g (float16[1,2,16,64] x) => (float16[1,2,16,64] y) {
      y = Attention <scale = 0.5> (x, x, x)
    }
inputs:
  x: {fill: 1}
expect:
  y: {fill: 1}
backends: [tensorrt]
bugs:
  - fixed: 1.5.0.114
    symptom: {kind: crash, stage: build, library: libtensorrt_rtx}
  - introduced: 1.7.1.116
    symptom: {kind: crash, stage: build, library: libtensorrt_rtx}
