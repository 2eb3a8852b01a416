import torch


def window(x):
    tiled = x.repeat((3, 2))
    return torch.as_strided(tiled[:, ::2], (3, 2), tiled.stride())


torch.manual_seed(0)
x = torch.randn(1, 1)
torch.testing.assert_close(window(x), torch.compile(window)(x), equal_nan=True)
