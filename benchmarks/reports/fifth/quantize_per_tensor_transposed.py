import torch


def to_quint8(t):
    return torch.quantize_per_tensor(t, 1.0, 0, torch.quint8)


torch.manual_seed(0)
transposed = torch.randn(4, 4).t()

print("eager strides:", to_quint8(transposed).stride())
print("inductor strides:", torch.compile(to_quint8, backend="inductor")(transposed).stride())
