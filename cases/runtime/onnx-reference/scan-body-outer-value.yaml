title: The body of a Scan cannot read a value of the enclosing graph
source: https://github.com/onnx/onnx/pull/7964
notes: >-
  The fault of scan-state-count-from-scan-inputs is a wrong count; here the body is given no outer scope.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 16]>
    g (float[1] a, float[2,1] x, float[1] gain) => (float[1] sum, float[2,1] y) {
      sum, y = Scan <num_scan_inputs = 1, body = step (float[1] s, float[1] v) => (float[1] s2, float[1] out) {
        s2 = Add (s, v)
        out = Mul (v, gain)
      }> (a, x)
    }
inputs:
  a: [0]
  x: [2, 3]
  gain: [10]
expect:
  sum: [5]
  y: [20, 30]
backends: [onnx-reference]
bugs:
  - introduced: 1.16.0
    fixed: 1.22.0
    symptom: {kind: error, message: 'Unable to find input ''gain'''}
