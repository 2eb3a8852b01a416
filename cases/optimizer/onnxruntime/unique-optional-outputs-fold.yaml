title: Constant folding fails on a node whose middle optional outputs are omitted
source: https://github.com/microsoft/onnxruntime/pull/27620
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (int64[3] x) => (int64[3] y) <int64[5] k = {4, 1, 4, 9, 1}> {
      u, "", "", n = Unique (k)
      t = Mul (u, n)
      y = Add (x, t)
    }
inputs:
  x: [1, 2, 3]
expect:
  y: [3, 10, 12]
backends: [onnxruntime]
bugs:
  - first_seen: 1.15.0
    fixed: 1.26.0
    symptom:
      kind: error
      stage: build
      message: 'ort_value_index|GetMLValue'
