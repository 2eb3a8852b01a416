title: Split with num_outputs fails when the size leaves nothing for the last chunk
notes: >-
  No report was found. Four elements in three chunks of 2 leave 0 for the last, and the kernel makes that one 2 as well.
  The two entries are this one fault: from 1.30 an earlier check refuses the sizes, with another message.
  The specification says only that the last chunk is smaller, and that text is disputed
  (https://github.com/onnx/onnx/issues/5766). So the case counts only because 1.32.0 mends it, with this answer.
  https://github.com/microsoft/onnxruntime/issues/15882 is about five elements in four chunks, which no such rule can split.
tags: [unreported]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 18]>
    g (float[n] x) => (float[?] a, float[?] b, float[?] c) {
      a, b, c = Split <num_outputs = 3> (x)
    }
inputs:
  x: {shape: [4], data: [1, 2, 3, 4]}
expect:
  a: [1, 2]
  b: [3, 4]
  c: {shape: [0], data: []}
backends: [onnxruntime]
bugs:
  - introduced: 1.30.0
    fixed: 1.32.0
    symptom: {kind: error, stage: run, message: 'Split size 2 exceeds the remaining size'}
  - first_seen: 1.15.0
    last_seen: 1.29.0
    fixed: 1.32.0
    symptom: {kind: error, stage: run, message: 'Input shape=\{4\} NumOutputs=3 .*Sum of sizes in ''split''.* was 6'}
