title: ReduceMean of int32 overflows in the sum although the mean fits
source: https://github.com/microsoft/onnxruntime/pull/28743
notes: The source also mends layernorm-large-mean, which is in another kernel.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (int32[2] x) => (int32 y) {
      y = ReduceMean <keepdims = 0> (x)
    }
inputs:
  x: [2000000000, 2000000000]
expect:
  y: 2000000000
backends: [onnxruntime]
bugs:
  - first_seen: 1.15.0
    fixed: 1.27.0
    symptom: {kind: value, got: {y: {dtype: int32, shape: [], data: [-147483648]}}}
