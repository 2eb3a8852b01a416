title: TopK gives int32 indices
source: https://github.com/apache/tvm/pull/19973
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[3] x) => (float[2] values, int64[2] indices) <int64[1] k = {2}> {
      values, indices = TopK (x, k)
    }
inputs:
  x: [1, 3, 2]
expect:
  values: [3, 2]
  indices: [1, 2]
backends: [tvm]
bugs:
  - fixed: 0.26.0
    symptom: {kind: dtype, got: {indices: {dtype: int32, shape: [2], data: [1, 2]}}}
