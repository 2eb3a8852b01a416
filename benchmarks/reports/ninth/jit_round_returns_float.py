"""https://github.com/pytorch/pytorch/issues/40771"""

import torch


def nearest():
    return round(6.5)


scripted = torch.jit.script(nearest)

# Python gives an int, TorchScript a float
print(nearest(), scripted())
