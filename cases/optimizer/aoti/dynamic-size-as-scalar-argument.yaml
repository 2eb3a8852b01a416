title: A dynamic size passed as the Scalar of a custom operator trips an assertion in the C++ wrapper
source: https://github.com/pytorch/pytorch/pull/193767
notes: >-
  In 2.13.0 the assertion has no message.
tags: [dynamic-shape]
model:
  torch: |
    import torch

    @torch.library.custom_op("repro::scale", mutates_args=())
    def scale(x: torch.Tensor, factor: torch.types.Number) -> torch.Tensor:
        return x * factor

    @scale.register_fake
    def _(x, factor):
        return torch.empty_like(x)

    def forward(x):
        return scale(x, x.shape[0])
dims: {n: [3, 3, 4]}
calls:
  - inputs: {x: [1.0, 4.0, 7.0]}
    expect: {"0": [3.0, 12.0, 21.0]}
  - inputs: {x: [1.0, 4.0, 7.0, 3.0]}
    expect: {"0": [4.0, 16.0, 28.0, 12.0]}
backends: [aoti]
bugs:
  - first_seen: 2.13.0
    fixed: 2.15.0
    symptom:
      kind: error
      stage: build
      message: 'InductorError: AssertionError:\s*($|Set TORCH|expected arg to be int, float, or bool, got <class .torch\.SymInt)'
