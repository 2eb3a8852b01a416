title: A result that was copied into an input shares its storage
source: https://github.com/pytorch/pytorch/issues/195451
notes: >-
  The update after the graph break makes the sharing visible: it must change `x` and leave the result
  alone.
model:
  torch: |
    import torch

    def forward(x, head):
        out = x.slice_scatter(head, 0, 0, 1)
        x.copy_(out)
        torch._dynamo.graph_break()
        x.add_(100)
        return out
inputs:
  x: [0.0, 1.0, 2.0]
  head: [7.0]
expect:
  "0": [7.0, 1.0, 2.0]
inputs_after:
  x: [107.0, 101.0, 102.0]
backends:
  - inductor: {fullgraph: false}
bugs:
  - first_seen: 2.13.0
    symptom: {kind: value, got: {"0": [107, 101, 102]}}
