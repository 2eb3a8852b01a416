# https://github.com/pytorch/pytorch/issues/175154, red on torch 2.13.0
# Under aot_eager, nearest interpolation of two pixels by 1.3 repeats the first one.
import torch
from torch.nn.functional import interpolate


def enlarge(row):
    return interpolate(row, scale_factor=1.3, mode="nearest")


pixels = torch.tensor([3.0, 8.0], dtype=torch.double).reshape(1, 1, 1, 2)

uncompiled = enlarge(pixels.clone())
print(uncompiled)

compiled = torch.compile(enlarge, backend="aot_eager")(pixels.clone())
print(compiled)

torch.testing.assert_close(compiled, uncompiled, equal_nan=True)
