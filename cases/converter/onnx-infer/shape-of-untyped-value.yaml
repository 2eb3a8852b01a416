title: Data propagation through Shape crashes on a value whose type is unknown
source: https://github.com/onnx/onnx/pull/5219
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 18, "com.microsoft" : 1]>
    g (float[2] x) => (int64[1] y) {
      negated = Neg (x)
      t = com.microsoft.Gelu (negated)
      y = Shape (t)
    }
inputs:
  x: [1, 2]
expect:
  y: [2]
backends:
  - onnx-infer: {data_prop: true}
bugs:
  - first_seen: 1.13.0
    fixed: 1.14.1
    symptom: {kind: crash, stage: analyse, message: SIGSEGV, library: onnx_cpp2py_export}
