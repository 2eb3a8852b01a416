title: A Slice of a scalar's Shape is refused as having no known rank
source: https://github.com/apache/tvm/pull/20092
notes: >-
  The message reads as a missing feature, but every shape is static. Shape takes the empty shape of a scalar for an
  unknown one, and leaves it to run time.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float x) => (int64[0] y) <int64[1] starts = {0}, int64[1] ends = {1}> {
      sizes = Shape (x)
      y = Slice (sizes, starts, ends)
    }
inputs:
  x: 3
expect:
  y: {shape: [0], data: []}
backends: [tvm]
bugs:
  - first_seen: 0.25.0
    fixed: 0.27.0
    symptom: {kind: error, stage: convert, message: Slice requires a statically known input rank}
