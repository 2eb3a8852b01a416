title: An If inside an If, both on a dynamic size, fails an internal check in the builder
tags: [dynamic-shape, unreported]
notes: >-
  One such If builds. No upstream report was found.
model:
  onnx: |
    <ir_version: 10, opset_import: ["" : 16]>
    g (float[n] x) => (float[n] y) <int64 z = {4}> {
      s = Size (x)
      t = Less (s, z)
      y = If (t) <then_branch = yes () => (float[n] a) {
        a = If (t) <then_branch = one () => (float[n] p) {
          p = Neg (x)
        }, else_branch = two () => (float[n] q) {
          q = Abs (x)
        }>
      }, else_branch = no () => (float[n] e) {
        e = Identity (x)
      }>
    }
dims:
  n: [2, 4, 8]
backends: [tensorrt]
bugs:
  - first_seen: 1.5.0.114
    symptom:
      kind: error
      stage: build
      message: 'static_cast<size_t>\(i\) < op->input_size\(\)'
