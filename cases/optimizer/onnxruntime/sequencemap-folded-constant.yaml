title: Constants folded inside a SequenceMap body are defined twice once the op is inlined
source: https://github.com/microsoft/onnxruntime/pull/16330
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 17]>
    g (float[2] a, float[2] b) => (float[4] y) {
      s = SequenceConstruct (a, b)
      t = SequenceMap (s) <body = each (float[2] e) => (float[2] o) {
        k = Constant <value = float {2.0}> ()
        kk = Add (k, k)
        o = Mul (e, kk)
      }>
      y = ConcatFromSequence <axis = 0> (t)
    }
inputs:
  a: [1, 2]
  b: [3, 4]
expect:
  y: [4, 8, 12, 16]
backends: [onnxruntime]
bugs:
  - first_seen: 1.15.0
    fixed: 1.16.0
    symptom:
      kind: error
      stage: build
      message: 'Duplicate definition of name'
