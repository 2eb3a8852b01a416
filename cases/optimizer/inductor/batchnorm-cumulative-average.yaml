title: A training BatchNorm with no momentum does not compile as one graph
source: https://github.com/pytorch/pytorch/issues/194504
tags: [not-a-bug]
notes: >-
  A missing feature: the module reads its count of batches as a Python number, which breaks the graph.
model:
  torch: |
    import torch

    class Model(torch.nn.BatchNorm1d):
        def __init__(self):
            super().__init__(1, momentum=None)

    def drive(model, x):
        model(x)
        return model.running_mean
  train: true
calls:
  - {inputs: {x: [[0.0], [2.0]]}, expect: {"0": [1.0]}}
  - {inputs: {x: [[4.0], [6.0]]}, expect: {"0": [3.0]}}
backends: [inductor]
bugs:
  - first_seen: 2.13.0
    symptom: {kind: error, message: Could not guard on data-dependent expression FloatTrueDiv}
