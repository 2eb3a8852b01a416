title: repeat_interleave by a tensor of counts aborts the export if output_size is given
notes: >-
  output_size is what keeps the result's size static, as in a length regulator or a mixture of experts. The overload for
  one count has taken it since onnxscript 0.5.7.
tags: [unreported]
model:
  torch: |
    def forward(x, counts):
        return x.repeat_interleave(counts, dim=0, output_size=3)
inputs:
  x: [1.0, 2.0]
  counts: [1, 2]
expect:
  "0": [1.0, 2.0, 2.0]
backends: [torch-onnx]
bugs:
  - package: onnxscript
    first_seen: 0.7.2
    symptom:
      kind: error
      stage: export
      message: 'unexpected keyword argument ''output_size'''
