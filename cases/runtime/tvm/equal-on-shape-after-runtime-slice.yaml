title: Equal on a shape fails to import when the tensor's sizes are known only at run time
notes: >-
  Met by wav2vec2 from the TorchScript exporter, which looks for -1 among the sizes of each `expand`. It is the bug of
  gather-from-shape-after-runtime-slice: Shape gives an opaque value, which its readers do not take for a shape.
tags: [architecture, dynamic-shape, unreported, variant]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 17]>
    g (float[4] x, int64[1] end) => (bool[1] y) <int64[1] start = {0}, int64[1] minus = {-1}> {
      part = Slice (x, start, end)
      shape = Shape (part)
      y = Equal (shape, minus)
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
      message: 'Check failed: \(lhs_ty\.as<PrimTypeNode>\(\) \|\| lhs_ty\.as<TensorTypeNode>\(\)\) is false: Arguments
        to binary'
