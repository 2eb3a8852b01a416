title: The TorchScript-based exporter's repeat_interleave over axis -1 changes the -1 of later operators
source:
  - https://github.com/pytorch/pytorch/issues/128505
  - https://github.com/pytorch/pytorch/issues/145100
notes: >-
  It adds the rank to its axis in place, and the graph shares that constant, so the sum here is over axis 1. Cohere meets
  it in its rotary embedding: a later `stack` and `flatten` take the wrong axis, and the export fails at the cache's `cat`.
tags: [architecture]
model:
  torch: |
    def forward(x, scores):
        return x.repeat_interleave(2, dim=-1), scores.cumsum(-1)
inputs:
  x: [[1.0, 2.0]]
  scores: [[[1.0, 2.0], [3.0, 4.0]]]
expect:
  "0": [[1.0, 1.0, 2.0, 2.0]]
  "1": [[[1.0, 3.0], [3.0, 7.0]]]
backends:
  - torch-onnx: {dynamo: false, opset_version: 17}
bugs:
  - first_seen: 2.13.0
    symptom: {kind: value, got: {"1": [1, 2, 4, 6]}}
