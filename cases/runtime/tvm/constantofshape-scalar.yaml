title: A ConstantOfShape with an empty shape fails to import, since its value is kept as a vector
notes: >-
  Met by BERT, GPT-2, T5 and Llama from the TorchScript exporter, whose attention mask starts from a scalar of ones.
tags: [architecture, unreported]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 17]>
    g (float[2] x) => (float[2] y) <int64[0] shape = {}> {
      one = ConstantOfShape <value = float[1] {1}> (shape)
      y = Add (x, one)
    }
inputs:
  x: {shape: [2], data: [-2, 1]}
backends: [tvm]
bugs:
  - first_seen: 0.27.0
    symptom:
      kind: error
      stage: convert
      message: broadcast_to expects the input \S* to have the number of ndim at least as the input tensor's\. However
