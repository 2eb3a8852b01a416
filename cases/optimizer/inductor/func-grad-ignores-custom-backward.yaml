title: Compiled torch.func.grad ignores the backward of an autograd.Function
source: https://github.com/pytorch/pytorch/issues/193279
model:
  torch: |
    import torch

    class StraightThrough(torch.autograd.Function):
        @staticmethod
        def forward(x):
            return x.round()

        @staticmethod
        def setup_context(ctx, inputs, output):
            pass

        @staticmethod
        def backward(ctx, grad):
            return grad

    def forward(x):
        return torch.func.grad(lambda x: StraightThrough.apply(x).sum())(x)
inputs:
  x: [0.25, 1.75]
expect:
  "0": [1.0, 1.0]
backends:
  - inductor: {backend: aot_eager}
bugs:
  - first_seen: 2.13.0
    fixed: 2.15.0
    symptom: {kind: value, got: {"0": [0.0, 0.0]}}
