"""https://github.com/pytorch/pytorch/issues/196437"""

import random

import torch
from torch._dynamo.utils import same

torch._inductor.config.fallback_random = True
SHAPES = [(1,), (1, 5), (2, 2), (2, 3)]


def history(compiled, dtype=torch.float32):
    torch.manual_seed(0)
    rng = random.Random(5)

    def shift(t):
        return t + rng.randint(1, 100)

    call = torch.compile(shift, backend="eager", dynamic=True) if compiled else shift
    return [call(torch.zeros(shape, dtype=dtype)) for shape in SHAPES]


expected = history(False)
precise = history(False, torch.float64)
actual = history(True)

print("eager draws:   ", [t.flatten()[0].item() for t in expected])
print("compiled draws:", [t.flatten()[0].item() for t in actual])
assert same(expected, actual, fp64_ref=precise), "the compiled calls used other draws"
