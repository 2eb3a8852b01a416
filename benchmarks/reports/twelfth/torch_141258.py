"""https://github.com/pytorch/pytorch/issues/141258"""

import numpy as np
import torch


@torch.compile(backend="eager")
def shift(t):
    return t + int(round(np.floor(3.1)))


shift(torch.ones(1))
