import torch


def doubled_total(x):
    negated = -x.abs()
    return torch.cat([negated, negated]).sum()


pixels = torch.tensor([200, 200], dtype=torch.uint8)
want = doubled_total(pixels).item()
got = torch.compile(doubled_total)(pixels).item()
print(want, got)
