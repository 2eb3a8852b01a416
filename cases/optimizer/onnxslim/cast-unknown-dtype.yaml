title: A Cast to double is deleted when its input type is unknown, so the model returns float32
source: https://github.com/inisis/OnnxSlim/pull/289
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[3] x) => (double[3] y) {
      t = Relu (x)
      d = Cast <to = 11> (t)
      y = Neg (d)
    }
inputs:
  x: [1, 2, 3]
expect:
  y: [-1, -2, -3]
backends:
  - onnxslim: {no_shape_infer: true}
bugs:
  - introduced: 0.1.33
    fixed: 0.1.85
    symptom:
      kind: invalid-model
      stage: check
      message: elem type differs
