title: A graph is used again after the code of a method that it inlined is swapped
source: https://github.com/pytorch/pytorch/issues/197860
model:
  torch: |
    class Scaler:
        def apply(self, x):
            return x * 2

    def reloaded(self, x):
        return x * 3

    scaler = Scaler()

    def forward(x):
        return scaler.apply(x)

    def drive(model, x):
        model(x)
        Scaler.apply.__code__ = reloaded.__code__
        return model(x)
inputs:
  x: [1.0, 2.0]
expect:
  "0": [3.0, 6.0]
backends:
  - inductor: {backend: eager}
bugs:
  - first_seen: 2.13.0
    fixed: 2.16.0
    symptom: {kind: value, got: {"0": [2.0, 4.0]}}
