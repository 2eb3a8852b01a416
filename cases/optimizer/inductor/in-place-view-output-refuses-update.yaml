title: After an in-place view op, AOTAutograd returns a view that cannot be changed in place
source: https://github.com/pytorch/pytorch/issues/90507
model:
  torch: |
    def forward(x):
        return (x * 2).unsqueeze_(0)

    def drive(model, x):
        model(x.requires_grad_()).mul_(3).sum().backward()
        return x.grad
inputs:
  x: [1.0, 2.0]
expect:
  "0": [6.0, 6.0]
backends:
  - inductor: {backend: aot_eager}
bugs:
  - first_seen: 2.13.0
    symptom: {kind: error, message: is a view and is being modified inplace}
