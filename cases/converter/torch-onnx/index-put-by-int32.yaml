title: Assigning at int32 indices gives a ScatterND, which takes only int64
notes: >-
  torch.istft always meets this, since its decomposition adds the frames up at int32 indices. Reading goes through
  another function: index-by-int32.
tags: [unreported]
model:
  torch: |
    def forward(cache, positions, new):
        cache = cache.clone()
        cache[positions] = new
        return cache
inputs:
  cache: [0.0, 0.0, 0.0]
  positions: {dtype: int32, data: [2, 0]}
  new: [1.0, 2.0]
expect:
  "0": [2.0, 0.0, 1.0]
backends: [torch-onnx]
bugs:
  - package: onnxscript
    first_seen: 0.7.2
    symptom:
      kind: invalid-model
      stage: check
      message: 'op_type:ScatterND.*unsupported type: tensor\(int32\)'
