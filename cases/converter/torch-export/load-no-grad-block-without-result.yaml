title: A saved program does not load if a no_grad block in it only writes in place
notes: >-
  A higher-order operator with no outputs is loaded without its metadata. The fix is in deserialize_outputs, in
  torch/_export/serde/serialize.py.
tags: [unreported]
model:
  torch: |
    import torch

    def forward(x):
        y = x.clone()
        with torch.no_grad():
            torch._foreach_add_([y], 1)
        return y
inputs: {x: [1.0, 4.0]}
expect: {"0": [2.0, 5.0]}
backends: [torch-export]
bugs:
  - first_seen: 2.13.0
    fixed: 2.16.0
    symptom:
      kind: error
      stage: convert
      message: 'Node\.meta wrap_with_set_grad_enabled is missing val field'
