title: A backward that writes to a tensor that the forward returned breaks the partitioner
source: https://github.com/pytorch/pytorch/issues/172956
model:
  torch: |
    import torch

    class RecordSaliency(torch.autograd.Function):
        @staticmethod
        def forward(ctx, saliency, x):
            ctx.save_for_backward(saliency)
            return -x

        @staticmethod
        def backward(ctx, grad):
            ctx.saved_tensors[0].mul_(grad.abs())
            return None, -grad

    def forward(x):
        saliency = x.detach() + 1
        return RecordSaliency.apply(saliency, x), saliency

    def drive(model, x):
        return model(x.requires_grad_())
inputs:
  x: [1.0, 2.0]
expect:
  "0": [-1.0, -2.0]
  "1": [2.0, 3.0]
backends:
  - inductor: {backend: aot_eager}
bugs:
  - first_seen: 2.13.0
    symptom: {kind: error, stage: build, message: 'Node mul was invalid, but is output'}
