title: Pushing a Transpose through Pad ignores the axes input and permutes the pads as if they were full length
notes: The inserted Gather fails at run time, or on older releases while it is folded. No report was found.
tags: [unreported]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 18]>
    g (float[1,2] x) => (float[2,2] y) <int64[2] p = {1,0}, int64[1] a = {1}> {
      t = Transpose <perm = [1,0]> (x)
      u = Pad (t, p, "", a)
      y = Transpose <perm = [1,0]> (u)
    }
inputs:
  x: [1, 2]
expect:
  y: [0, 0, 1, 2]
backends: [onnxruntime]
bugs:
  - first_seen: 1.15.0
    symptom:
      - {kind: error, stage: run, message: 'Gather node.*indices element out of data bounds'}
      - {kind: error, stage: build, message: 'indices element out of data bounds'}
