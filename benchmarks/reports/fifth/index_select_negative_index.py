import torch

torch.manual_seed(0)


def last_row(x):
    return torch.index_select(x, 0, torch.tensor([-1], dtype=torch.int64))


x = torch.randn(5, 10)

try:
    last_row(x)
    print("eager ran")
except Exception as error:
    print("eager failed:", error)

try:
    torch.compile(last_row, backend="inductor", dynamic=True)(x)
    print("inductor ran")
except Exception as error:
    print("inductor failed:", error)
