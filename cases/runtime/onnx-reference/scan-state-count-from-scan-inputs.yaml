title: Scan takes the number of its scanned inputs for the number of its states
source: https://github.com/onnx/onnx/pull/7964
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 16]>
    g (float[1] a, float[1] b, float[2,1] x) => (float[1] sum, float[1] product, float[2,1] y) {
      sum, product, y = Scan <num_scan_inputs = 1, body = step (float[1] s, float[1] p, float[1] v)
        => (float[1] s2, float[1] p2, float[1] out) {
        s2 = Add (s, v)
        p2 = Mul (p, v)
        out = Neg (v)
      }> (a, b, x)
    }
inputs:
  a: [0]
  b: [1]
  x: [2, 3]
expect:
  sum: [5]
  product: [6]
  y: [-2, -3]
backends: [onnx-reference]
bugs:
  - introduced: 1.16.0
    fixed: 1.22.0
    symptom: {kind: error, message: 'Unable to find input ''p'''}
