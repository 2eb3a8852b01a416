"""https://github.com/pytorch/pytorch/issues/146359"""

import torch


@torch.compile(fullgraph=True, backend="eager")
def wave(t, pairs):
    iter(pairs)
    return torch.cos(t)


pairs = zip([1, 2], [3, 4], strict=True)
wave(torch.randn(4), pairs)
