title: A Transpose is pushed through a cubic Resize, whose kernel rejects the channels-last layout
source:
  - https://github.com/microsoft/onnxruntime/issues/12302
  - https://github.com/microsoft/onnxruntime/pull/24385
notes: >-
  The fix lets the kernel enlarge in that layout. With a scale below 1 this model still fails on 1.32.0.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[1,2,1,1] x) => (float[?,?,?,?] y) <float[4] s = {1,1,2,1}> {
      t = Transpose <perm = [0,3,1,2]> (x)
      u = Resize <mode = "cubic"> (t, "", s)
      y = Transpose <perm = [0,2,3,1]> (u)
    }
inputs:
  x: [0, 256]
expect:
  y: {shape: [1, 4, 1, 1], data: [-27, 58, 198, 283]}
backends: [onnxruntime]
bugs:
  - first_seen: 1.15.0
    fixed: 1.22.0
    symptom:
      kind: error
      stage: build
      message: '''Cubic'' mode only support'
