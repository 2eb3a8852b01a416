title: A no-op Cast feeding (1/a)*b leaves a dangling input after two rewrites interact
source: https://github.com/microsoft/onnxruntime/issues/32416
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[3] x, float[3] d) => (float[3] y) <float one = {1.0}> {
      same = Cast <to = 1> (x)
      inv = Div (one, d)
      y = Mul (inv, same)
    }
inputs:
  x: [1, 2, 4]
  d: [2, 4, 16]
expect:
  y: [0.5, 0.5, 0.25]
backends: [onnxruntime]
bugs:
  - first_seen: 1.15.0
    symptom:
      kind: error
      stage: build
      message: 'is not a graph input, initializer, or output of a previous node'
