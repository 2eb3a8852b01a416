title: A random.Random object gives its first draw again on the second call
source: https://github.com/pytorch/pytorch/issues/145445
notes: >-
  Dynamo replayed each draw from the state that the object had when it was traced. The fix is for draws of one number,
  and leaves the fault of shuffle-repeats-first-order.
model:
  torch: |
    import random

    jitter = random.Random()

    def forward(x):
        return x + jitter.randrange(1001)

    def drive(model, x):
        jitter.seed(1)
        model(x)
        return model(x)
inputs:
  x: [1.0, 2.0]
expect:
  "0": [583.0, 584.0]
backends:
  - inductor: {backend: eager}
bugs:
  - first_seen: 2.13.0
    fixed: 2.15.0
    symptom: {kind: value, got: {"0": [138.0, 139.0]}}
