title: The smallest int16 modulo -1 kills the process instead of giving 0
tags: [hunted, unreported]
notes: >-
  Hunted from runtime/onnxruntime/mod-int-min. No report was found.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (int16[1] a, int16[1] b) => (int16[1] y) {
      y = Mod (a, b)
    }
inputs:
  a: [-32768]
  b: [-1]
expect:
  y: [0]
backends: [tvm]
bugs:
  - platforms: [x86_64]
    symptom: {kind: crash, stage: run, message: SIGFPE, library: generated code}
