"""https://github.com/pytorch/pytorch/issues/183768"""

import warnings

import numpy as np
import torch

warnings.filterwarnings("ignore")


def inverse_cosh(t):
    return torch.acosh(t)


big = torch.tensor([5e22, 9e25, 7e21, 2.0], dtype=torch.float32)

want = inverse_cosh(big).numpy()
torch._dynamo.reset()
got = torch.compile(inverse_cosh, backend="inductor", fullgraph=True)(big).numpy()

print(f"input:    {big.numpy()}")
print(f"eager:    {want}")
print(f"compiled: {got}")

# These hold while the bug is there.
assert np.isfinite(want[0]) and 50 < want[0] < 60
assert np.isinf(got[0])
assert np.isinf(got[1])
