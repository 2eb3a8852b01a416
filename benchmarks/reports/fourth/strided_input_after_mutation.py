import torch


def pick(t):
    t.add_(1)
    return torch.as_strided_copy(t, (3,), (2,))


print(pick(torch.arange(10)[::2]))
print(torch.compile(pick, backend="aot_eager", fullgraph=True)(torch.arange(10)[::2]))
