import torch


def bump(source):
    window = source.clone().as_strided((2, 2), (1, 1), 0)
    window.add_(1.0)
    return window


torch.manual_seed(0)
data = torch.randn(2, 2, 10)
expected = bump(data.clone())
actual = torch.compile(bump, backend="aot_eager")(data.clone())
torch.testing.assert_close(expected, actual, equal_nan=True)
