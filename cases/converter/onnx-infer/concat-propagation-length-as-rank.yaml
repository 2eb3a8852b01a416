title: Data propagation through Concat takes the length of its first input for its rank
source: https://github.com/onnx/onnx/pull/6570
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 17]>
    g (float[n,2] x) => (float[?,?] y) {
      none = Shape <start = 2> (x)
      all = Shape (x)
      size = Concat <axis = 0> (none, all)
      y = Reshape (x, size)
    }
inputs:
  x: {shape: [1, 2], data: [1, 2]}
expect:
  y: {shape: [1, 2], data: [1, 2]}
backends:
  - onnx-infer: {data_prop: true}
bugs:
  - first_seen: 1.13.0
    fixed: 1.18.0
    symptom: {kind: error, stage: analyse, message: 'op_type:Concat.*axis must be in'}
