"""https://github.com/pytorch/pytorch/issues/190856"""

import torch
from torch.func import jacfwd


def energy(m):
    shifted = m + torch.trace(m) * torch.eye(3, dtype=m.dtype)
    return (1.0 / shifted).mean()


second_derivative = jacfwd(jacfwd(energy))
point = torch.linspace(0.1, 1.0, 9, dtype=torch.float64).reshape(3, 3)

expected = second_derivative(point)
print("eager ok", tuple(expected.shape), flush=True)

actual = torch.compile(second_derivative)(point)  # the process dies here
print("compiled ok", torch.allclose(actual, expected))
