"""https://github.com/pytorch/pytorch/issues/183015"""

import torch


def energy(v):
    return (v**3).sum()


batched_hessian = torch.vmap(torch.func.hessian(energy))
batch = torch.randn(5, 3)

print("eager:", batched_hessian(batch).shape)
print("compiled:", torch.compile(batched_hessian)(batch).shape)
