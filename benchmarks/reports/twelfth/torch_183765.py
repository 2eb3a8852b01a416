"""https://github.com/pytorch/pytorch/issues/183765"""

import warnings

import numpy as np
import torch

warnings.filterwarnings("ignore")


def hyperbolic_cosine(t):
    return torch.cosh(t)


near_limit = torch.tensor([88.85, 88.9, 89.1, -89.2], dtype=torch.float32)

want = hyperbolic_cosine(near_limit).numpy()
torch._dynamo.reset()
got = torch.compile(hyperbolic_cosine, backend="inductor", fullgraph=True)(near_limit).numpy()

print(f"input:    {near_limit.numpy()}")
print(f"eager:    {want}")
print(f"compiled: {got}")

# These hold while the bug is there.
assert np.isfinite(want[0]) and want[0] > 1e38
assert np.isinf(got[0])
