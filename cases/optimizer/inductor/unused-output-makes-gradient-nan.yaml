title: An output that the loss does not use puts NaN in the gradient
source:
  - https://github.com/pytorch/pytorch/issues/131794
  - https://github.com/pytorch/pytorch/pull/186355
notes: >-
  The compiled backward runs the branch of the unused output on a gradient of zeros, and 0 / 0 is NaN. Eager PyTorch
  does not run that branch. The report is about the wasted work; the pull request treats the difference from eager
  PyTorch as a fault to mend.
model:
  torch: |
    def forward(x):
        return x * 2, x.sqrt()

    def drive(model, x):
        used, _ = model(x.requires_grad_())
        used.sum().backward()
        return x.grad
inputs:
  x: [0.0, 4.0]
expect:
  "0": [2.0, 2.0]
backends:
  - inductor: {backend: aot_eager}
bugs:
  - first_seen: 2.13.0
    symptom: {kind: value, got: {"0": [nan, 2.0]}}
