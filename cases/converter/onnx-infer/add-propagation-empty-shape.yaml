title: Data propagation through Add reads past an empty operand that the other is broadcast to
source: https://github.com/onnx/onnx/pull/6323
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 17]>
    g (float x) => (int64[0] y) <int64[1] one = {1}> {
      size = Shape (x)
      y = Add (size, one)
    }
inputs:
  x: 1
expect:
  y: {shape: [0], data: []}
backends:
  - onnx-infer: {data_prop: true}
bugs:
  - first_seen: 1.13.0
    fixed: 1.18.0
    symptom: {kind: crash, stage: analyse, message: SIGSEGV, library: onnx_cpp2py_export}
