"""https://github.com/pytorch/pytorch/issues/138422"""

import torch


def square(t):
    return t**2


def jacobian(fn, size=5):
    point = torch.linspace(-1, 1, size).requires_grad_()
    value = fn(point)

    def row(cotangent):
        return torch.autograd.grad(value, point, cotangent)[0]

    return torch.vmap(row)(torch.eye(size))


print("eager:", jacobian(square))
print("compiled:", jacobian(torch.compile(square)))
