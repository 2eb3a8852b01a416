title: A true division of an integer tensor gives integers
source: https://github.com/apache/tvm/pull/20373
notes: >-
  The PyTorch frontend treats `/` as any binary operator, and keeps the operands' dtype. DeBERTa-v2 meets it in its
  buckets of relative positions, where the import then fails at the `log` of the quotient. The fault of
  torch-floor-division-by-number is in another converter, which only a division with a rounding mode reaches.
tags: [architecture]
model:
  torch: |
    def forward(positions):
        return positions / 4
inputs:
  positions: {dtype: int64, data: [3, 6]}
expect:
  "0": {dtype: float32, data: [0.75, 1.5]}
backends: [tvm]
bugs:
  - first_seen: 0.25.0
    symptom: {kind: dtype, got: {"0": {dtype: int64, shape: [2], data: [0, 1]}}}
