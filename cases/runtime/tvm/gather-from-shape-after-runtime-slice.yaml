title: Gather from a shape fails to import when the tensor's sizes are known only at run time
notes: >-
  Met by EVA-02 from the TorchScript exporter. The fault of gather-indices-from-shape is in the other input.
tags: [architecture, dynamic-shape, unreported]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 17]>
    g (float[4] x, int64[1] end) => (int64 y) <int64[1] start = {0}, int64 first = {0}> {
      part = Slice (x, start, end)
      shape = Shape (part)
      y = Gather (shape, first)
    }
inputs:
  x: {shape: [4], data: [-2, 1, 4, 0]}
  end: {shape: [1], data: [3]}
backends: [tvm]
bugs:
  - first_seen: 0.27.0
    symptom:
      kind: error
      stage: convert
      message: 'Check failed: \(tensor_ty\) is false: shape_of expects a tensor input, but received R\.Shape\(ndim=[\d,
        ]*\); use'
