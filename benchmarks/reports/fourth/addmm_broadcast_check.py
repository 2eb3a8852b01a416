import torch


def f(bias, a, b):
    return torch.addmm(bias, a, b)


torch.manual_seed(0)
args = torch.randn(500, 1), torch.randn(1, 1), torch.randn(1, 1)
try:
    f(*args)
except RuntimeError as err:
    print("eager refuses:", err)
print("compiled gives", torch.compile(f)(*args).shape)
