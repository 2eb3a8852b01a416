title: An autocast block with no dtype keeps the default of the first call
source: https://github.com/pytorch/pytorch/pull/191110
notes: >-
  The block takes its dtype from the surroundings. Dynamo uses the graph again when that dtype has changed and
  autocast is off. A review of the pull request reports this; the pull request itself is about a cache key.
model:
  torch: |
    import torch

    def forward(x):
        with torch.autocast("cpu"):
            return torch.nn.functional.linear(x, x + 1)

    def drive(model, x):
        model(x)
        with torch.autocast("cpu", dtype=torch.float16, enabled=False):
            return model(x)
inputs:
  x: [[1.0, 2.0], [3.0, 4.0]]
expect:
  "0": {dtype: float16, data: [[8.0, 14.0], [18.0, 32.0]]}
backends:
  - inductor: {backend: aot_eager}
cpu_only: the autocast blocks are the CPU's
bugs:
  - first_seen: 2.13.0
    symptom: {kind: dtype, got: {"0": {dtype: bfloat16, data: [[8.0, 14.0], [18.0, 32.0]]}}}
