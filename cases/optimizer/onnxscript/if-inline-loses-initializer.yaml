title: Inlining a constant-condition If drops the initializers of the chosen branch
source: https://github.com/microsoft/onnxscript/issues/2810
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 18]>
    g (float[1,3] x) => (float[3] y) <bool c = {1}> {
      y = If (c) <then_branch = t () => (float[3] p) <int64[1] ax = {0}> { p = Squeeze (x, ax) },
                  else_branch = e () => (float[3] q) <int64[1] sh = {3}> { q = Reshape (x, sh) }>
    }
inputs:
  x: [0, 1, 2]
expect:
  y: [0, 1, 2]
backends: [onnxscript]
bugs:
  - introduced: 0.2.5
    fixed: 0.7.2
    symptom:
      kind: invalid-model
      stage: check
      message: 'is not a graph input|topologically'
