title: The RMS norm fusion removes the normalized value though another node reads it
notes: >-
  No report was found. Unlike the layer norm fusion, it does not call is_safe_to_fuse_nodes.
tags: [transformer, unreported]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 17]>
    g (float[1,1,2] x) => (float[1,1,2] y, float[1,1,2] z)
      <float two = {2}, float eps = {1e-06}, float[2] gamma = {1, 2}> {
      squares = Pow (x, two)
      mean = ReduceMean <axes = [-1], keepdims = 1> (squares)
      shifted = Add (mean, eps)
      root = Sqrt (shifted)
      inverse = Reciprocal (root)
      unit = Mul (x, inverse)
      y = Mul (gamma, unit)
      z = Neg (unit)
    }
inputs:
  x: [2, -2]
expect:
  y: [1, -2]
  z: [-1, 1]
backends: [ort-transformers]
bugs:
  - introduced: 1.21.0
    symptom:
      kind: error
      stage: optimize
      message: 'Graph is not a DAG: len\(sorted_node_set\)=[\d, ]*, len\(graph\.node\)=[\d, ]*, failed at node'
