title: The builtin max over the elements of a tensor calls torch.maximum with one argument
notes: >-
  The call is in the helper that stands for max and min in torch/_export/non_strict_utils.py.
tags: [unreported]
model:
  torch: |
    def forward(x):
        return max(x)
inputs: {x: [1.0, 4.0, 7.0]}
expect: {"0": 7.0}
backends: [torch-export]
bugs:
  - first_seen: 2.13.0
    symptom:
      kind: error
      stage: export
      message: 'maximum\(\) missing 1 required positional argument'
