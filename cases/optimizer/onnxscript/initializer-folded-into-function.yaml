title: A constant folded inside a function becomes an initializer, which a function cannot hold
source: https://github.com/microsoft/onnxscript/pull/2679
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 18, "local" : 1]>
    g (float[2] x) => (float[2] y) {
      y = local.Scale (x)
    }
    <domain: "local", opset_import: ["" : 18]>
    Scale (p) => (q) {
      k = Constant <value_float = 3.0> ()
      square = Mul (k, k)
      q = Mul (p, square)
    }
inputs:
  x: [1, 2]
expect:
  y: [9, 18]
backends:
  - onnxscript: {inline: false}
bugs:
  - introduced: 0.5.6
    fixed: 0.5.7
    symptom: {kind: invalid-model, message: 'Nodes in a function must be topologically sorted, however input ''square'''}
