title: Constant folding raises on a Constant whose value is an attribute of its function
source: https://github.com/microsoft/onnxscript/pull/2513
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 18, "local" : 1]>
    g (float[2] x) => (float[2] y) {
      y = local.Scale <gain = 3> (x)
    }
    <domain: "local", opset_import: ["" : 18]>
    Scale <gain> (p) => (q) {
      k = Constant <value_int: int = @gain> ()
      f = Cast <to = 1> (k)
      q = Mul (p, f)
    }
inputs:
  x: [1, 2]
expect:
  y: [3, 6]
backends:
  - onnxscript: {inline: false}
bugs:
  - fixed: 0.5.0
    symptom: {kind: error, stage: optimize, message: 'int\(\) argument must be .* not ''NoneType'''}
