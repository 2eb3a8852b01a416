title: Two Transposes that cancel are both removed though another node reads the first
notes: >-
  Met by Conditional DETR from the dynamo exporter, which transposes its reference points and back. FusionConstantFold
  does not look for other readers. In two-transposes-cancelled its test of the permutations is wrong; here they do cancel.
  Conditional DETR is right at `opt_level: 1`, where onnxruntime's own passes run first. The same message in
  rmsnorm-inner-value-read-again comes from another fusion's code.
tags: [architecture, unreported]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 17]>
    g (float[2,3] x) => (float[2,3] y, float[3,2] z) {
      turned = Transpose <perm = [1, 0]> (x)
      back = Transpose <perm = [1, 0]> (turned)
      y = Neg (back)
      z = Relu (turned)
    }
inputs:
  x: [1, 2, 3, 4, 5, 6]
expect:
  y: [-1, -2, -3, -4, -5, -6]
  z: [1, 4, 2, 5, 3, 6]
backends:
  - ort-transformers: {opt_level: 0}
bugs:
  - introduced: 1.21.0
    symptom:
      kind: error
      stage: optimize
      message: 'Graph is not a DAG: len\(sorted_node_set\)=[\d, ]*, len\(graph\.node\)=[\d, ]*, failed at node'
