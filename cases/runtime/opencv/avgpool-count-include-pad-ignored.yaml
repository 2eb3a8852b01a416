title: AveragePool ignores `count_include_pad`
source: https://github.com/opencv/opencv/issues/21078
notes: >-
  Never mended: the classic engine still has this fault in 5.0, where it is no longer the default, and is gone from 5.1.
  Its importer counts the padding only if the model's producer is PyTorch.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[1,1,1,4] x) => (float[1,1,1,k] y) {
      y = AveragePool <kernel_shape = [1, 2], pads = [0, 1, 0, 1], count_include_pad = 1> (x)
    }
inputs:
  x: [1, 2, 3, 4]
expect:
  y: {shape: [1, 1, 1, 5], data: [0.5, 1.5, 2.5, 3.5, 2]}
backends: [opencv]
bugs:
  - fixed: 5.0.0.93
    symptom: {kind: value, got: {y: [1, 1.5, 2.5, 3.5, 4]}}
