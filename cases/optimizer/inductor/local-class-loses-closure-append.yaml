title: An append to a captured list is lost in a method of an object that the compiled code makes
source: https://github.com/pytorch/pytorch/issues/197896
model:
  torch: |
    def make_recorder():
        seen = []

        class Recorder:
            def note(self, value):
                seen.append(value)

        def forward(x):
            Recorder().note(x.dim())
            return x + 1

        return forward, seen

    forward, seen = make_recorder()

    def drive(model, x):
        model(x)
        return len(seen)
inputs:
  x: [1.0, 2.0]
expect:
  "0": {value: 1}
backends:
  - inductor: {backend: eager}
bugs:
  - first_seen: 2.13.0
    symptom: {kind: value, got: {"0": {value: 0}}}
