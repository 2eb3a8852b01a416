title: An LSTM with proj_size is exported as a plain LSTM, which is invalid
notes: >-
  aten_lstm takes the size of the projection for the hidden size, and never reads the projection's weights. Speech
  recognisers use such layers.
tags: [unreported]
model:
  torch: |
    import torch

    class Model(torch.nn.Module):
        def __init__(self):
            super().__init__()
            self.lstm = torch.nn.LSTM(1, 2, proj_size=1)
            for weight in self.parameters():
                torch.nn.init.constant_(weight, 0.5)

        def forward(self, x):
            output, (_, cell) = self.lstm(x)
            return output, cell
inputs:
  x: [[[1.0]], [[2.0]]]
expect:
  "0": [[[0.5143859]], [[0.8280511]]]
  "1": [[[1.555581, 1.555581]]]
backends: [torch-onnx]
bugs:
  - package: onnxscript
    first_seen: 0.7.2
    symptom:
      kind: invalid-model
      stage: check
      message: 'op_type:LSTM'
