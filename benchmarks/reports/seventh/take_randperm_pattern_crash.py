import torch

torch.manual_seed(0)
table = torch.rand([3, 16], dtype=torch.float16)


def sample():
    squashed = torch.sigmoid_(table)
    order = torch.randperm(12)
    return torch.take(squashed, order)


# eager has no trouble
from_eager = sample()
print("eager passed:", type(from_eager))

# inductor raises
compiled = torch.compile(sample, backend="inductor")
with torch.no_grad():
    from_inductor = compiled()
print("inductor passed:", type(from_inductor))
