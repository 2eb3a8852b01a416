title: GlobalLpPool with an odd p does not take absolute values
source: https://github.com/NVIDIA/TensorRT/issues/4514
notes: >-
  The network is Pow, Sum and Pow, with no Abs.
model:
  onnx: |
    <ir_version: 10, opset_import: ["" : 18]>
    g (float[1,1,1,2] x) => (float[1,1,1,1] y) {
      y = GlobalLpPool <p = 1> (x)
    }
inputs:
  x: [-3, 4]
expect:
  y: [7]
backends: [tensorrt]
bugs:
  - first_seen: 1.5.0.114
    symptom: {kind: value, got: {y: [1]}}
