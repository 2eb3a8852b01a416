title: A float64 Softplus returns its input unchanged above 20
source: https://github.com/apache/tvm/issues/20184
notes: >-
  The term that is lost, log(1 + exp(-x)), is 1.8e-9 here, so the tolerance is tighter than the default.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (double[1] x) => (double[1] y) {
      y = Softplus (x)
    }
inputs:
  x: [20.125]
expect:
  y: [20.125000001818962]
tolerance: {rtol: 1e-13, atol: 0}
backends: [tvm]
bugs:
  - fixed: 0.27.0
    symptom: {kind: value, got: {y: {dtype: float64, shape: [1], data: [20.125]}}}
