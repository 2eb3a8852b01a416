"""https://github.com/pytorch/pytorch/issues/160508"""

import torch
from torch import Tensor


def distort(point: Tensor, radial: Tensor, tangential: Tensor) -> Tensor:
    u, v = point[..., 0], point[..., 1]
    k1, k2, k3, k4 = (radial[..., i] for i in range(4))
    p1, p2 = tangential[..., 0], tangential[..., 1]
    r2 = u * u + v * v
    gain = 1 + r2 * (k1 + r2 * (k2 + r2 * (k3 + r2 * k4)))
    du = 2 * p1 * u * v + p2 * (r2 + 2 * u * u)
    dv = 2 * p2 * u * v + p1 * (r2 + 2 * v * v)
    return torch.stack([u * gain + du, v * gain + dv], dim=-1)


def undistort(observed: Tensor, radial: Tensor, tangential: Tensor, steps: int = 3) -> Tensor:
    def residual(guess, target):
        return distort(guess, radial, tangential) - target

    guess = observed
    for _ in range(steps):  # Newton steps
        jacobian = torch.vmap(torch.func.jacfwd(residual))(guess, observed)
        guess = guess - torch.linalg.solve(jacobian, residual(guess, observed))
    return guess


camera = {"radial": torch.tensor([0.03, -0.02, 0.0, 0.0]), "tangential": torch.zeros(2)}
pixels = torch.tensor([[-1.1, -0.6]])

print(undistort(pixels, **camera))
print(torch.compile(undistort)(pixels, **camera))
