"""https://github.com/pytorch/pytorch/issues/172026"""

import torch


def noise(t):
    return torch.randn_like(t)


def pullback(t):
    return torch.func.vjp(noise, t)


t = torch.randn(3, 4, requires_grad=True)

value, backward = pullback(t)
print("eager is fine")

value, backward = torch.compile(pullback, backend="inductor", fullgraph=True)(t)
print("compiled is fine")
