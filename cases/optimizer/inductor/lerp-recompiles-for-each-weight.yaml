title: Each Python float that is given to lerp as its weight compiles another graph
source: https://github.com/pytorch/pytorch/issues/143670
notes: >-
  Slowness: every answer is right. Two are due, one for the first value and one for a symbolic weight.
tags: [not-a-bug]
model:
  torch: |
    def forward(x, share):
        return x.lerp(x + 8, share)
calls:
  - {inputs: {x: [0.0], share: {value: 0.125}}, expect: {"0": [1.0]}}
  - {inputs: {x: [0.0], share: {value: 0.25}}, expect: {"0": [2.0]}}
  - {inputs: {x: [0.0], share: {value: 0.375}}, expect: {"0": [3.0]}}
  - {inputs: {x: [0.0], share: {value: 0.75}}, expect: {"0": [6.0]}}
backends:
  - inductor: {max_graphs: 2}
bugs:
  - first_seen: 2.13.0
    symptom: {kind: error, stage: check, message: compiled 4 graphs}
