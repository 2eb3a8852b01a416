title: Adding a 1x1 zero is removed as a no-op although it raises the rank
source: https://github.com/microsoft/onnxscript/pull/2672
notes: On 0.5.4 to 0.5.6 it fails in another way.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 18]>
    g (float[3] x) => (float[?,?] y) <float[1,1] z = {0}> {
      a = Add (x, z)
      y = Neg (a)
    }
inputs:
  x: [1, 2, 3]
expect:
  y: {shape: [1, 3], data: [-1, -2, -3]}
backends: [onnxscript]
bugs:
  - last_seen: 0.5.2
    fixed: 0.5.7
    symptom:
      kind: invalid-model
      stage: check
      message: differ in rank
