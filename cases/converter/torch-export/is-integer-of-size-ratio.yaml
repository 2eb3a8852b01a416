title: is_integer of a dynamic size over two is exported as Python that does not parse
notes: >-
  torch/fx/experimental/sym_node.py implements the method with a lambda, which becomes the target of a graph node.
tags: [dynamic-shape, unreported]
model:
  torch: |
    def forward(x):
        return x * (x.shape[0] / 2).is_integer()
dims: {n: [3, 4, 4]}
calls:
  - inputs: {x: [1.0, 4.0, 7.0, 3.0]}
    expect: {"0": [1.0, 4.0, 7.0, 3.0]}
  - inputs: {x: [1.0, 4.0, 7.0]}
    expect: {"0": [0.0, 0.0, 0.0]}
backends: [torch-export]
bugs:
  - first_seen: 2.13.0
    symptom:
      kind: error
      stage: export
      message: 'invalid syntax \(proxy_tensor\.py'
