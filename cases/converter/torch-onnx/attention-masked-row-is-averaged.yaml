title: Attention gives the mean of the values for a row that a boolean mask hides entirely
source:
  - https://github.com/microsoft/onnxscript/pull/2479
  - https://github.com/microsoft/onnxscript/pull/2654
notes: >-
  Left padding under a causal mask makes such rows, and PyTorch gives them zeros. The first source made the export do so
  too, by replacing NaN. The second fills the mask with the lowest float in place of -inf, so there is no NaN to
  replace. A float mask takes another function: attention-masked-row-is-nan. Llama meets this at the padded positions of
  a batch.
tags: [architecture, transformer]
model:
  torch: |
    import torch.nn.functional as F

    def forward(x, mask):
        return F.scaled_dot_product_attention(x, x, x, mask)
inputs:
  x: [[[[1.0, 0.0], [0.0, 2.0]]]]
  mask: [[false, false], [false, true]]
expect:
  "0": [[[[0.0, 0.0], [0.0, 2.0]]]]
backends: [torch-onnx]
bugs:
  - package: onnxscript
    introduced: 0.6.1
    requires: [onnx-ir==0.1.16]
    symptom: {kind: value, got: {"0": [[[[0.5, 1.0], [0.0, 2.0]]]]}}
