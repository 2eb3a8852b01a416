title: conv3d without a bias is given a zero bias of two columns
source: https://github.com/microsoft/onnxscript/pull/2935
notes: >-
  The branch was copied from the complex convolution. The optimizer removes a zero bias, and so hides this unless it is
  off. The source is a fix that has not been released.
model:
  torch: |
    import torch.nn.functional as F

    def forward(x, weight):
        return F.conv3d(x, weight)
inputs:
  x: [[[[[1.0, 2.0]]]]]
  weight: [[[[[3.0]]]]]
expect:
  "0": [[[[[3.0, 6.0]]]]]
backends:
  - torch-onnx: {optimize: false}
bugs:
  - package: onnxscript
    first_seen: 0.7.2
    symptom:
      kind: error
      stage: run
      message: 'bias must be a 1D tensor'
