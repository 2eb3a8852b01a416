title: The bfloat16 gradient of margin_ranking_loss is lost where the gap equals the rounded margin
source: https://github.com/pytorch/pytorch/issues/185517
notes: >-
  Rounding: by the report, eager PyTorch on CUDA gives Inductor's answer. The input lies on the loss's kink. Eager
  rounds the margin to bfloat16 first, and Inductor, like float64, does not.
tags: [not-a-bug]
model:
  torch: |
    import torch

    def forward(score):
        zero = torch.zeros_like(score)
        return torch.nn.functional.margin_ranking_loss(score, zero, zero + 1, margin=0.1)

    def drive(model, score):
        model(score.requires_grad_()).backward()
        return score.grad
inputs:
  score: {dtype: bfloat16, data: [0.10009765625, 1]}  # the first is 0.1 in bfloat16
expect:
  "0": {dtype: bfloat16, data: [-0.5, 0]}
backends: [inductor]
bugs:
  - first_seen: 2.13.0
    symptom: {kind: value, got: {"0": {dtype: bfloat16, shape: [2], data: [-0.0, -0.0]}}}
