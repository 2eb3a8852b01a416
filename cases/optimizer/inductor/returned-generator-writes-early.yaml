title: A returned generator writes to its tensor before it is iterated
source: https://github.com/pytorch/pytorch/issues/146628
model:
  torch: |
    def steps(x):
        x.add_(10)
        yield x * 2

    def forward(x):
        return x * 3, steps(x)

    def drive(model, x):
        model(x)
        return x
inputs:
  x: [1.0, 2.0]
expect:
  "0": [1.0, 2.0]
backends:
  - inductor: {backend: eager, fullgraph: false}
bugs:
  - first_seen: 2.13.0
    symptom: {kind: value, got: {"0": [11.0, 12.0]}}
