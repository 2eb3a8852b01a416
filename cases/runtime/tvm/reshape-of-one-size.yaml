title: Reshape fails to import when it turns one size of a shape back into a vector
notes: >-
  Met by GPT-2, BLOOM, GPT-OSS and PVTv2 from the dynamo exporter, which builds every shape from its sizes so.
tags: [architecture, unreported]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 17]>
    g (float[n,2] x) => (float[?,?] y) <int64[1] flat = {-1}, int64[1] two = {2}> {
      shape = Shape <end = 1> (x)
      size = Squeeze (shape)
      vector = Reshape (size, flat)
      turned = Concat <axis = 0> (two, vector)
      y = Reshape (x, turned)
    }
inputs:
  x: {shape: [3, 2], data: [-2, 1, 4, 0, 3, -1]}
backends: [tvm]
bugs:
  - first_seen: 0.27.0
    symptom:
      kind: error
      stage: convert
      message: 'Check failed: \(data_ty != nullptr\) is false: Reshape expects the input data to be a Tensor\. However,'
