title: Merging the heads after attention with a learned bias aborts the export
source: https://github.com/pytorch/pytorch/issues/136543
notes: >-
  T5 and BEiT meet this through their relative position bias, which requires a gradient. The reshape is traced as a
  view, which the strides of the attention's output allow at first. A later pass of the export gives that output other
  strides. The source is only a bug like it: it has the same message, from a release that decomposed the attention.
tags: [architecture, transformer, unreported]
model:
  torch: |
    import torch
    import torch.nn.functional as F

    class Model(torch.nn.Module):
        def __init__(self):
            super().__init__()
            self.bias = torch.nn.Parameter(torch.tensor([[0.0, 1.0], [-1.0, 0.0]]))

        def forward(self, x):
            heads = x.view(1, 2, 2, 2).transpose(1, 2)
            mixed = F.scaled_dot_product_attention(heads, heads, heads, self.bias * 2)
            return mixed.transpose(1, 2).reshape(1, 2, 4)
inputs:
  x: [[[1.0, 0.0, 0.0, 2.0], [2.0, 1.0, 1.0, 0.0]]]
expect:
  "0": [[[1.937445, 0.9374447, 0.3039778, 1.392045], [1.984036, 0.9840359, 0.9374447, 0.1251106]]]
backends: [torch-onnx]
bugs:
  - first_seen: 2.13.0
    symptom:
      kind: error
      stage: export
      message: 'Cannot view a tensor with shape'
