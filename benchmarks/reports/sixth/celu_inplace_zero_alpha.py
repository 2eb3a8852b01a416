import torch


def activate(t, alpha=1.0):
    return torch.celu_(t, alpha)


data = torch.randn(2, 5)
zero = 0.0

# without compile
try:
    activate(data.clone(), zero)
except Exception as error:
    print(type(error).__name__, error)

# with compile
fast = torch.compile(activate, dynamic=True)
print(fast(data.clone(), zero).shape)
