title: Indexing by an int32 tensor gives a GatherND, which takes only int64
notes: >-
  Position ids and token ids are often int32. Assignment goes through another function: index-put-by-int32.
tags: [unreported]
model:
  torch: |
    def forward(table, positions):
        return table[positions]
inputs:
  table: [[1.0, 2.0], [3.0, 4.0], [5.0, 6.0]]
  positions: {dtype: int32, data: [2, 0]}
expect:
  "0": [[5.0, 6.0], [1.0, 2.0]]
backends: [torch-onnx]
bugs:
  - package: onnxscript
    first_seen: 0.7.2
    symptom:
      kind: invalid-model
      stage: check
      message: 'op_type:GatherND.*unsupported type: tensor\(int32\)'
