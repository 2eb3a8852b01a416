title: Converting a reduction whose axes input is an empty name to opset 17 fails
tags: [unreported]
notes: >-
  The fix for reduce-18-to-17-no-axes covers a node with one input, and left this one, which has two. In
  reduce-18-to-17-noop-attribute an attribute is left behind; here an empty name is looked up as a tensor. The same slip
  as in split-13-to-12-omitted-sizes, in the adapter for axes, which shares no code with that for Split. No report was
  found. The fix is in version_converter/adapters/axes_input_to_attribute.h.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 18]>
    g (float[2] x) => (float[1] y) {
      y = ReduceMean (x, "")
    }
inputs:
  x: [1, 3]
expect:
  y: [2]
backends:
  - onnx-version: {opset: 17}
bugs:
  - first_seen: 1.16.1
    fixed: 1.24.0
    symptom: {kind: error, stage: convert, message: 'axes_input_to_attribute.*No initializer or constant input to node found'}
