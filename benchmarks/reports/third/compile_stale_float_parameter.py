# https://github.com/pytorch/pytorch/issues/197889, red on torch 2.13.0
# An operator's parameter computed from a Python float keeps its second value on later calls.
import torch
from torch.nn.functional import huber_loss, rms_norm

torch.manual_seed(0)
prediction = torch.randn(4, 4)
target = torch.randn(4, 4)


def normed(factor):
    return rms_norm(prediction * factor, (4,), eps=factor + 0.001)


def huber(factor):
    return huber_loss(prediction * factor, target, delta=factor + 0.1)


stale = 0
for program in (normed, huber):
    torch._dynamo.reset()
    fast = torch.compile(program)
    for factor in (0.25, 0.5, 1.5, 3.0):
        gap = (fast(factor) - program(factor)).abs().max().item()
        stale += gap > 1e-4
        print(f"{program.__name__}({factor}): off by {gap:.3g}")

print(stale, "calls disagree with eager")
