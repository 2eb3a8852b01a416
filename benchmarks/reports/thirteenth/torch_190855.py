"""https://github.com/pytorch/pytorch/issues/190855"""

import torch

torch.manual_seed(0)


def objective(a):
    identity = torch.eye(len(a), dtype=a.dtype)
    return (1.0 / (a + torch.trace(a) * identity)).mean()


a = torch.rand(3, 3, dtype=torch.float64)
hess = torch.func.hessian(objective)

want = hess(a).reshape(9, 9)
got = torch.compile(hess)(a).reshape(9, 9)

print("compiled - eager:")
print(got - want)
torch.testing.assert_close(got, want)
