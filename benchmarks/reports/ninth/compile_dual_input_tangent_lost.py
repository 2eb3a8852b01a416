"""https://github.com/pytorch/pytorch/issues/187284"""

import torch
from torch.autograd import forward_ad


def energy(t):
    return t.pow(2).sum()


with_inductor = torch.compile(energy, backend="inductor")
with_cudagraphs = torch.compile(energy, backend="cudagraphs")
primal = torch.tensor([0.5, 1.0, 1.5, 2.0])
direction = torch.ones(4)

with forward_ad.dual_level():
    from_inductor = forward_ad.unpack_dual(with_inductor(forward_ad.make_dual(primal, direction))).tangent

with forward_ad.dual_level():
    from_cudagraphs = forward_ad.unpack_dual(with_cudagraphs(forward_ad.make_dual(primal, direction))).tangent

with forward_ad.dual_level():
    from_eager = forward_ad.unpack_dual(energy(forward_ad.make_dual(primal, direction))).tangent

print("tangent, inductor:", from_inductor)
print("tangent, cudagraphs:", from_cudagraphs)
print("tangent, eager:", from_eager)
