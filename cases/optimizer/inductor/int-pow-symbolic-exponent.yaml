title: An integer tensor to the power of a dynamic size falls back to the overload for two tensors
tags: [dynamic-shape, unreported]
notes: pow in torch/_inductor/lowering.py tests for a Number, which a symbolic size is not.
model:
  torch: |
    def forward(x):
        return x ** x.shape[0]
inputs:
  x: [0, 1, 2]
expect:
  "0": [0, 1, 8]
backends:
  - inductor: {dynamic: true}
bugs:
  - first_seen: 2.13.0
    symptom:
      kind: error
      stage: build
      message: 'aten::pow\(\) Expected a value of type ''Tensor'' for argument ''exponent'''
