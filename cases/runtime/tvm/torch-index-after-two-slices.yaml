title: Indexing by tensors after two whole axes fails to import, since those axes are broadcast against each other
notes: >-
  The PyTorch frontend turns each `:` into a range, and lays every range along the first axis. ConvBERT meets it at
  fixed sizes, since its `unfold` is decomposed into such an index.
tags: [architecture, unreported]
model:
  torch: |
    import torch

    def forward(x):
        return torch.nn.functional.unfold(x, kernel_size=(2, 1))
inputs:
  x: {dtype: float32, shape: [2, 3, 2, 1], data: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]}
expect:
  "0": {dtype: float32, shape: [2, 6, 1], data: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]}
backends: [tvm]
bugs:
  - first_seen: 0.25.0
    symptom:
      kind: error
      stage: convert
      message: 'index_tensor: cannot broadcast index shapes\. Mismatch at axis [\d, ]*: T\.int64\([\d, ]*\) vs T\.int64\([\d,
        ]*\)'
