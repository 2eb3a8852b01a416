title: Scan resolves a negative output axis against the wrong rank
tags: [unreported]
notes: >-
  No upstream report was found.
model:
  onnx: |
    <ir_version: 10, opset_import: ["" : 16]>
    g (float[2] h, float[3,2] x) => (float[2] last, float[2,3] y) {
      last, y = Scan (h, x) <num_scan_inputs = 1, scan_output_axes = [-1],
        body = step (float[2] total, float[2] row) => (float[2] next, float[2] out) {
          next = Add (total, row)
          out = Neg (row)
        }>
    }
inputs:
  h: [0, 0]
  x: [[1, 2], [3, 4], [5, 6]]
expect:
  last: [9, 12]
  y: [[-1, -3, -5], [-2, -4, -6]]
backends: [tensorrt]
bugs:
  - first_seen: 1.5.0.114
    symptom:
      kind: error
      stage: convert
      message: 'ILoopOutputLayer has illegal `axis`'
