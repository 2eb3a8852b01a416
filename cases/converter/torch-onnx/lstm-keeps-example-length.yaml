title: An LSTM over a dynamic length reshapes its output to the example's length
source:
  - https://github.com/pytorch/pytorch/issues/191855
  - https://github.com/pytorch/pytorch/pull/193192
notes: >-
  The exporter captures an LSTM with a decomposition that keeps the length symbolic, but works the shapes out again
  without it. The input stays dynamic and the output gets the example's length, which the optimizer writes into a
  Reshape.
tags: [dynamic-shape]
model:
  torch: |
    import torch

    class Model(torch.nn.Module):
        def __init__(self):
            super().__init__()
            self.lstm = torch.nn.LSTM(1, 1)
            for weight in self.parameters():
                torch.nn.init.constant_(weight, 0.5)

        def forward(self, x):
            return self.lstm(x)[0]
dims: {n: [2, 2, 3]}
calls:
  - inputs: {x: [[[1.0]], [[2.0]]]}
    expect: {"0": [[[0.5143859]], [[0.8280512]]]}
  - inputs: {x: [[[1.0]], [[2.0]], [[3.0]]]}
    expect: {"0": [[[0.5143859]], [[0.8280512]], [[0.9336082]]]}
backends: [torch-onnx]
bugs:
  - last_seen: 2.13.0
    fixed: 2.15.0
    symptom:
      kind: error
      stage: run
      message: 'cannot be reshaped'
