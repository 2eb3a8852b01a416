title: A graph from the cache brings the size guards of the code that first compiled it
source: https://github.com/pytorch/pytorch/issues/194001
notes: >-
  Both calls trace to one graph, so the second is found in the autograd cache. Only the first asked
  whether the size is below 4. With the caches off, it passes.
tags: [dynamic-shape]
model:
  torch: |
    import torch

    def forward(x, asks):
        if asks and x.size(0) < 4:
            pass
        return x + x

    def drive(model, x):
        first, second = x.clone(), x.clone()
        torch._dynamo.mark_dynamic(first, 0)
        torch._dynamo.mark_dynamic(second, 0, min=2, max=8)
        return model(first, True), model(second, False)
inputs:
  x: [1.0, 2.0, 3.0]
expect:
  "0": [2.0, 4.0, 6.0]
  "1": [2.0, 4.0, 6.0]
backends: [inductor]
bugs:
  - first_seen: 2.13.0
    symptom: {kind: error, message: "Constraints violated(?s:.*)generated guard .* <= 3"}
