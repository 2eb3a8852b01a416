title: A Trilu whose `k` is left out by an empty name is refused as having a `k` that is not constant
source: https://github.com/apache/tvm/pull/19898
notes: >-
  The message reads as a missing feature, but the model has no `k`. The converter counts the inputs, and does not look
  whether the second is there. The source adds a dynamic `k`, and with it that check.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 14]>
    g (float[2,2] x) => (float[2,2] y) {
      y = Trilu (x, "")
    }
inputs:
  x: [1, 2, 3, 4]
expect:
  y: [1, 2, 0, 4]
backends: [tvm]
bugs:
  - first_seen: 0.25.0
    fixed: 0.27.0
    symptom: {kind: error, stage: convert, message: only support constant k for Trilu}
