"""https://github.com/pytorch/pytorch/issues/186799"""

import torch


def smallest_angle(a, b):
    return torch.atan2(a, b).amin(dim=-1)


def grad_of(func, a, b):
    leaf = a.clone().requires_grad_()
    func(leaf, b).sum().backward()
    return leaf.grad


torch.manual_seed(0)
a, b = torch.randn(2, 3), torch.randn(2, 3)

reference = grad_of(smallest_angle, a, b)
inductor = grad_of(torch.compile(smallest_angle), a, b)
print("eager   ", reference.tolist())
print("inductor", inductor.tolist())
print("largest gap", (reference - inductor).abs().max().item())
