title: Scaling by the float of a remainder of a dynamic size fails in the pass that makes tensors of floats
source:
  - https://github.com/pytorch/pytorch/issues/197716
  - https://github.com/pytorch/pytorch/pull/197734
tags: [dynamic-shape]
model:
  torch: |
    def forward(x):
        padding = -x.shape[0] % 4
        return x * float(padding)
inputs:
  x: [1.0, 2.0]
expect:
  "0": [2.0, 4.0]
backends:
  - inductor: {backend: aot_eager, dynamic: true}
bugs:
  - first_seen: 2.13.0
    symptom: {kind: error, stage: build, message: '.TensorReferenceAnalysis. has no attribute .python_mod.'}
