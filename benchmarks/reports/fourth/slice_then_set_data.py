import torch


def swap(t):
    before = t[:]
    t.data = torch.ones(3, 4)
    return before


torch.manual_seed(0)
start = torch.randn(2, 3)
print(swap(start.clone()))
print(torch.compile(swap)(start.clone()))
