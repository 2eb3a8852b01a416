"""https://github.com/pytorch/pytorch/issues/146347"""

import torch


@torch.compile(fullgraph=True, backend="eager")
def wave(t, pairs):
    iter(pairs)
    return torch.cos(t)


pairs = enumerate(range(4))
wave(torch.randn(4), pairs)
