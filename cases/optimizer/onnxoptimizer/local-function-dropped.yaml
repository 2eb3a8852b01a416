title: Optimization drops the model's local functions
source: https://github.com/onnx/optimizer/pull/137
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 15, "local" : 1]>
    g (float[2] x) => (float[2] y) {
      y = local.Twice (x)
    }
    <domain: "local", opset_import: ["" : 15]>
    Twice (v) => (w) { w = Add (v, v) }
inputs:
  x: [1, 2]
expect:
  y: [2, 4]
backends:
  - onnxoptimizer: {passes: [eliminate_identity]}
  - onnxsim
bugs:
  - target: onnxoptimizer
    fixed: 0.4.2
    symptom:
      kind: error
      stage: run
      message: 'Twice\(-1\) is not a registered function'
  - target: onnxsim
    introduced: 0.4.1
    last_seen: 0.5.0
    fixed: 0.6.2
    symptom:
      kind: error
      stage: run
      message: 'Twice\(-1\) is not a registered function'
