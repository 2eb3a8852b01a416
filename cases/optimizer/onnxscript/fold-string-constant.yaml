title: Constant folding reinterprets a string tensor as raw bytes
source: https://github.com/microsoft/onnxscript/pull/2514
model:
  onnx: |
    <ir_version: 9, opset_import: ["" : 19]>
    g (bool[2] x) => (bool[2] y) <string[2] a = {"p", "q"}, string[2] b = {"p", "r"}> {
      e = Equal (a, b)
      y = And (x, e)
    }
inputs:
  x: [true, true]
expect:
  y: [true, false]
backends: [onnxscript]
bugs:
  - introduced: 0.2.5
    fixed: 0.5.0
    symptom:
      kind: error
      stage: optimize
      message: 'Cannot change data-type for array of references'
