title: Pushing a Transpose through Resize ignores the axes attribute and permutes the scales as if they were full length
notes: >-
  The inserted Gather fails at run time, or on older releases while it is folded. No report was found. The fault of
  transpose-through-pad-axes is in the handler of Pad, whose axes are an input.
tags: [unreported]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 18]>
    g (float[1,1,1,2] x) => (float[?,?,?,?] y) <float[2] s = {2,1}> {
      t = Transpose <perm = [0,2,3,1]> (x)
      u = Resize <axes = [1,2]> (t, "", s)
      y = Transpose <perm = [0,3,1,2]> (u)
    }
inputs:
  x: [1, 2]
expect:
  y: {shape: [1, 1, 2, 2], data: [1, 2, 1, 2]}
backends: [onnxruntime]
bugs:
  - first_seen: 1.15.0
    symptom:
      - {kind: error, stage: run, message: 'Gather node.*indices element out of data bounds'}
      - {kind: error, stage: build, message: 'indices element out of data bounds'}
