title: stft exports an STFT node whose signal lacks its last dimension
source: https://github.com/microsoft/onnxscript/pull/2943
model:
  torch: |
    import torch

    def forward(x):
        return torch.view_as_real(torch.stft(x, 4, 2, window=torch.ones(4), center=False, return_complex=True))
inputs:
  x: [1.0, 2.0, 4.0, 8.0, 3.0, 5.0]
expect:
  "0": [[[15.0, 0.0], [20.0, 0.0]], [[-3.0, 6.0], [1.0, -3.0]], [[-5.0, 0.0], [-6.0, 0.0]]]
backends:
  - torch-onnx: {dynamo: true}
bugs:
  - package: onnxscript
    fixed: 0.7.1
    symptom:
      kind: invalid-model
      stage: check
      message: '\(signal\) must have rank 3'
