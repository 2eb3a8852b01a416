title: The backward recomputes a value from an input that the forward has since updated
source: https://github.com/pytorch/pytorch/pull/197039
model:
  torch: |
    def forward(x, scale):
        y = x * scale.clone()
        scale.add_(10)
        return y

    def drive(model, x, scale):
        model(x.requires_grad_(), scale).sum().backward()
        return x.grad
inputs:
  x: [1.0, 2.0]
  scale: [3.0, 4.0]
expect:
  "0": [3.0, 4.0]
backends:
  - inductor: {backend: aot_eager}
bugs:
  - first_seen: 2.13.0
    symptom: {kind: value, got: {"0": [13.0, 14.0]}}
