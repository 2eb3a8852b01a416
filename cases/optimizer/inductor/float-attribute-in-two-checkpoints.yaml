title: A dynamic float that two checkpointed regions read fails an assertion in the tracer
source:
  - https://github.com/pytorch/pytorch/issues/193194
  - https://github.com/pytorch/pytorch/pull/193254
model:
  torch: |
    from types import SimpleNamespace
    from torch.utils.checkpoint import checkpoint

    config = SimpleNamespace(scale=1.5)

    def block(x):
        return x * config.scale

    def forward(x):
        x = checkpoint(block, x, use_reentrant=False)
        return checkpoint(block, x, use_reentrant=False)
inputs:
  x: [1.0, 2.0]
expect:
  "0": [2.25, 4.5]
backends:
  - inductor: {backend: eager, dynamic: true}
bugs:
  - first_seen: 2.13.0
    fixed: 2.15.0
    symptom: {kind: error, stage: run, message: 'lift_tracked_freevar_to_input should not be called on root'}
