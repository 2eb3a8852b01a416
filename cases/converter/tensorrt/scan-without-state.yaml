title: A Scan with no state variable fails to parse
tags: [cross-run, unreported]
notes: >-
  The specification allows zero state variables; with one, the Scan builds. No report was found.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[3,1] x) => (float[3,1] y) {
      y = Scan <num_scan_inputs = 1, body = step (float[1] e) => (float[1] a) { a = Neg (e) }> (x)
    }
inputs:
  x: [1, 2, 3]
expect:
  y: [-1, -2, -3]
backends: [tensorrt]
bugs:
  - first_seen: 1.5.0.114
    symptom:
      kind: error
      stage: convert
      message: 'operator: Scan \(parseNode\): INVALID_NODE'
