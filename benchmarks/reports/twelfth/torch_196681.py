"""https://github.com/pytorch/pytorch/issues/196681"""

import torch
import torch.nn.functional as F


def block(t):
    act = (t * 0.5) * (torch.erf(t * 0.7071067811865476) + 1)
    right = F.pad(act.permute(3, 2, 1, 0), (0, 0, 0, 58), value=0.5)
    left = F.pad(act, (0, 0, 0, 0, 0, 58), value=0.5)
    return torch.matmul(left, right)


torch.manual_seed(0)
t = torch.randn(1, 8, 66, 66).contiguous(memory_format=torch.channels_last)
want = block(t)
got = torch.compile(block)(t)
print("largest difference:", (got - want).abs().max().item())
