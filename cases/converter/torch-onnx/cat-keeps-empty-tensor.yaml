title: cat of an empty 1-D tensor and two others gives a Concat of mixed ranks
source: https://github.com/microsoft/onnxscript/issues/2660
notes: >-
  A cache or a list of results often starts as torch.tensor([]). For the source, aten_cat filters such tensors out, but
  it then passes the unfiltered list to Concat, unless just one is left.
model:
  torch: |
    import torch

    def forward(past, new):
        return torch.cat([torch.tensor([]), past, new], dim=-2)
inputs:
  past: [[1.0, 2.0]]
  new: [[3.0, 4.0]]
expect:
  "0": [[1.0, 2.0], [3.0, 4.0]]
backends: [torch-onnx]
bugs:
  - package: onnxscript
    first_seen: 0.7.2
    symptom:
      kind: invalid-model
      stage: check
      message: 'op_type:Concat'
