import numpy as np
import torch

torch._dynamo.config.capture_scalar_outputs = True


def wave(t):
    wide = torch.tan(t).expand(31, 51, 1)
    average = torch.mean(wide)
    if average.item() > 0.5:  # noqa: SIM108
        moved = torch.sub(wide, wide * 0.5)
    else:
        moved = torch.add(wide, wide * 0.5)
    return torch.sin(moved)


np.random.seed(0)
data = np.random.uniform(0, 10, size=(31, 51, 1)).astype(np.float16)

compiled_wave = torch.compile(wave)
from_eager = wave(torch.from_numpy(data))
from_compile = compiled_wave(torch.from_numpy(data))

torch.testing.assert_close(from_eager, from_compile)
