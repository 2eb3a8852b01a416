title: With keep_io_types, an output that the graph lists twice is made by two casts
notes: >-
  The TorchScript-based exporter lists an output twice where a model returns one tensor twice, as with the last hidden
  state and all hidden states. The checker and onnxruntime take that graph. In casts-out-of-order each cast is made once.
tags: [unreported]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 17]>
    g (float[2] x) => (float[2] y, float[2] y) {
      y = Neg (x)
    }
inputs:
  x: [1.0, 2.0]
expect:
  y: [-1.0, -2.0]
backends:
  - ort-float16: {keep_io_types: true}
bugs:
  - first_seen: 1.16.0
    symptom: {kind: error, message: 'Graph is not a DAG: len\(sorted_node_set\)=[\d, ]*, len\(graph\.node\)=[\d,
            ]*, failed at node graph_output_cast0'}
