"""https://github.com/pytorch/pytorch/issues/183901"""

import torch


def scaled_range(ref):
    steps = torch.arange(0, 9, dtype=torch.int64, device=ref.device)
    return steps * torch.tensor([1_500_000_000], dtype=torch.int64, device=ref.device)


ref = torch.zeros(1)  # the report ran on CUDA; the CPU shows it too

want = scaled_range(ref)
got = torch.compile(scaled_range, backend="inductor")(ref)

print("eager:", want)
print("compiled:", got)

if not torch.equal(want, got):
    raise SystemExit(0)  # reproduced

raise SystemExit(1)
