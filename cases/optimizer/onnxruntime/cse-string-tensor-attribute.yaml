title: Common subexpression elimination throws on a node with a string tensor attribute
source: https://github.com/microsoft/onnxruntime/issues/28413
model:
  onnx: |
    <ir_version: 9, opset_import: ["" : 20, "ai.onnx.ml" : 4]>
    g (int64[2] x) => (string[2] y) {
      y = ai.onnx.ml.LabelEncoder <keys_tensor = int64[1] {1}, values_tensor = string[1] {"a"}, default_tensor = string[1] {"b"}> (x)
    }
inputs:
  x: [1, 2]
expect:
  y: ["a", "b"]
backends: [onnxruntime]
bugs:
  - introduced: 1.25.0
    fixed: 1.27.0
    symptom:
      kind: error
      stage: build
      message: 'Unexpected tensor string type'
