"""https://github.com/pytorch/pytorch/issues/183763"""

import numpy as np
import torch


def hyperbolic_sine(t):
    return t.sinh()


values = torch.tensor([88.9, 89.1, 89.3, -89.05])
eager = hyperbolic_sine(values).numpy()
compiled = torch.compile(hyperbolic_sine, backend="inductor", fullgraph=True)(values).numpy()

print("input:   ", values.numpy())
print("eager:   ", eager)
print("compiled:", compiled)

# both hold while the problem is there
assert np.isfinite(eager).all()
assert np.isinf(compiled[0])
