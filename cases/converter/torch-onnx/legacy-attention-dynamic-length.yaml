title: The TorchScript-based exporter freezes the sequence length of MultiheadAttention
source: https://github.com/pytorch/pytorch/issues/120075
tags: [dynamic-shape, transformer]
notes: The model must be traced with the first call; the second, longer one fails in a Reshape.
model:
  torch: |
    import torch
    from torch import nn

    class Model(nn.Module):
        def __init__(self):
            super().__init__()
            self.attention = nn.MultiheadAttention(embed_dim=4, num_heads=2)
            self.attention.in_proj_weight.data = torch.eye(4).repeat(3, 1)
            self.attention.out_proj.weight.data = torch.eye(4)

        def forward(self, x):
            return self.attention(x, x, x, need_weights=False)[0]
calls:
  - inputs:
      x: [[[1.0, 0.0, 0.0, 1.0]], [[0.0, 1.0, 1.0, 1.0]]]
    expect:
      "0":
        - [[0.6697615, 0.3302385, 0.5, 1.0]]
        - [[0.3302385, 0.6697615, 0.6697615, 1.0]]
  - inputs:
      x: [[[1.0, 0.0, 0.0, 1.0]], [[0.0, 1.0, 1.0, 1.0]], [[1.0, 1.0, 0.0, 0.0]]]
    expect:
      "0":
        - [[0.8022242, 0.5988879, 0.4011121, 0.8022242]]
        - [[0.5988879, 0.8022242, 0.5759753, 0.8599708]]
        - [[0.7517449, 0.7517449, 0.3333333, 0.6666667]]
backends:
  - torch-onnx:
      dynamo: false
      opset_version: 17
      input_names: [x]
      dynamic_axes: {x: [0]}
bugs:
  - first_seen: 2.13.0
    symptom:
      kind: error
      message: while running Reshape node
