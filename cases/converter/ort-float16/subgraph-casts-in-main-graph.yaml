title: The Casts around a node that stays float32 inside an If are put in the main graph
source: https://github.com/microsoft/onnxconverter-common/pull/260
notes: >-
  Met by RetinaNet, where torchvision's `batched_nms` has its NonMaxSuppression in a branch. The Casts read names that
  only the branch has. The source mends the converter that onnxruntime's was copied from.
tags: [architecture]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 17]>
    g (bool wanted, float[3] x) => (float[3] y) <int64 axis = {0}> {
      y = If (wanted) <
        then_branch = first () => (float[3] a) {
          negated = Neg (x)
          sums = CumSum (negated, axis)
          a = Abs (sums)
        },
        else_branch = second () => (float[3] b) { b = Neg (x) }
      >
    }
inputs:
  wanted: {shape: [], data: [true]}
  x: {shape: [3], data: [-1, 2, -2]}
backends: [ort-float16]
bugs:
  - first_seen: 1.30.0
    symptom:
      kind: error
      stage: convert
      message: 'Graph is not \S* DAG: len\(sorted_node_set\)=[\d, ]*, len\(graph\.node\)=[\d, ]*, failed at node sums_cast_to_fp16_node'
