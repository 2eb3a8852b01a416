title: An autocast block that holds torch.cond is left as raw calls, which cannot be saved
notes: >-
  The block is known by its first node, which here reads a branch. The fix is _first_call_in_sub_mod, in
  torch/_export/passes/replace_with_hop_pass_util.py.
tags: [unreported]
model:
  torch: |
    import torch

    def forward(x):
        with torch.autocast("cpu", dtype=torch.bfloat16):
            y = torch.cond(x.sum() > 0, lambda t: t @ t, lambda t: t @ t.t(), (x,))
        return y.float()
inputs: {x: [[1.0, 4.0], [7.0, 3.0]]}
expect: {"0": [[29.0, 16.0], [28.0, 37.0]]}
backends: [torch-export]
bugs:
  - first_seen: 2.13.0
    fixed: 2.16.0
    symptom:
      kind: error
      stage: convert
      message: 'symbol ''_enter_autocast'' not in def_table'
