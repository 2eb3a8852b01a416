"""https://github.com/pytorch/pytorch/issues/183607"""

import torch


def square_and_scrub(t):
    square = t * t
    overflowed = square.isinf()
    return square, square / t, overflowed, torch.where(overflowed, torch.zeros_like(square), square)


data = torch.full((48,), 400.0, dtype=torch.half)
print("eager:", [r[0].item() for r in square_and_scrub(data)])
print("inductor:", [r[0].item() for r in torch.compile(square_and_scrub)(data)])

torch._dynamo.reset()
with torch._inductor.config.patch(emulate_precision_casts=True):
    print("with emulated casts:", [r[0].item() for r in torch.compile(square_and_scrub)(data)])
