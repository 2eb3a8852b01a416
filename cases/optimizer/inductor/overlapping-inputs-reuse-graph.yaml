title: A graph that was compiled for separate inputs is used again for two views of one tensor
source: https://github.com/pytorch/pytorch/issues/139789
model:
  torch: |
    def forward(target, other):
        target.add_(100)
        return target - other

    def drive(model, x):
        model(x[:2].clone(), x[1:].clone())
        return model(x[:2], x[1:])
inputs:
  x: [1.0, 2.0, 4.0]
expect:
  "0": [-1.0, 98.0]
backends: [inductor]
bugs:
  - first_seen: 2.13.0
    symptom: {kind: value, got: {"0": [99, 98]}}
