title: An If is rejected when its branches give different sizes
source: [https://github.com/sonos/tract/issues/2695, https://github.com/sonos/tract/issues/1062]
notes: >-
  A missing feature: tract's If has one shape for both branches, and the second source tracks fuller support.
  Met by Faster R-CNN and RetinaNet: torchvision's `batched_nms` gives an empty tensor from one branch, and the kept
  boxes from the other. The specification allows that from opset 11.
tags: [architecture, not-a-bug]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 17]>
    g (bool none, float[2] x) => (float[?] y) {
      y = If (none) <
        then_branch = first () => (float[1] a) { a = ReduceMax (x) },
        else_branch = second () => (float[2] b) { b = Neg (x) }
      >
    }
inputs:
  none: {shape: [], data: [false]}
  x: {shape: [2], data: [-1, 2]}
backends: [tract]
bugs:
  - introduced: 0.20.3
    symptom:
      kind: error
      stage: analyse
      message: Impossible to unify Val\([\d, ]*\) with Val\([\d, ]*\)\.
