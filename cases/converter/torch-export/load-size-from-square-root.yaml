title: A saved program does not load if a size is the square root of a dynamic one
notes: >-
  The table of symbolic functions in torch/_export/serde/serialize.py lacks the unary and the bitwise ones, so they come
  back as unknown functions. A size such as n | 8 fails in the same way.
tags: [dynamic-shape, unreported]
model:
  torch: |
    import torch

    def forward(x):
        side = torch.sym_int(torch.sym_sqrt(x.shape[0]))
        return x.new_ones(side)
dims: {n: [4, 4, 9]}
calls:
  - inputs: {x: [1.0, 4.0, 7.0, 3.0]}
    expect: {"0": [1.0, 1.0]}
  - inputs: {x: [1.0, 4.0, 7.0, 3.0, 6.0, 2.0, 5.0, 1.0, 4.0]}
    expect: {"0": [1.0, 1.0, 1.0]}
backends: [torch-export]
bugs:
  - first_seen: 2.13.0
    symptom:
      kind: error
      stage: convert
      message: 'KeyError.*OpaqueUnaryFn_sqrt'
