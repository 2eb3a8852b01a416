title: When one of two aliased inputs is written to, a returned view of the other loses its offset
source: https://github.com/pytorch/pytorch/issues/198095
model:
  torch: |
    def forward(rows, later_rows):
        rows.mul_(10)
        return later_rows[0]

    def drive(model, x):
        return model(x, x[1:])
inputs:
  x: [[1.0, 2.0], [3.0, 4.0], [5.0, 6.0]]
expect:
  "0": [30.0, 40.0]
backends:
  - inductor: {backend: aot_eager}
bugs:
  - first_seen: 2.13.0
    symptom: {kind: value, got: {"0": [10, 20]}}
