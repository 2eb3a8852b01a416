title: GroupNormalization with one group normalizes each channel by itself
source:
  - https://github.com/NVIDIA/TensorRT/issues/4756
  - https://github.com/onnx/onnx-tensorrt/pull/1052
notes: >-
  The layer is given the spatial axes alone. With one group it needs the channel axis too, and is otherwise an instance
  normalization.
model:
  onnx: |
    <ir_version: 10, opset_import: ["" : 21]>
    g (float[1,2,2] x) => (float[1,2,2] y) <float[2] scale = {1, 1}, float[2] bias = {0, 0}> {
      y = GroupNormalization <num_groups = 1> (x, scale, bias)
    }
inputs:
  x: [-7, -1, 1, 7]
expect:
  y: [-1.4, -0.2, 0.2, 1.4]
backends: [tensorrt]
bugs:
  - first_seen: 1.5.0.114
    symptom: {kind: value, got: {y: [-0.99999946, 0.99999946, -0.99999946, 0.99999946]}}
