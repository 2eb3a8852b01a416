# https://github.com/pytorch/pytorch/issues/137213, red on torch 2.13.0
# Compiled aminmax accepts out tensors of the wrong type, which eager refuses.
import torch


def call(op):
    values = torch.rand(6, 8)
    low = torch.empty(6, dtype=torch.float64)
    high = torch.empty(6, dtype=torch.float64)
    return op(values, dim=-1, out=(low, high))


try:
    call(torch.aminmax)
except RuntimeError as error:
    print("eager:", error)

print("compiled:", call(torch.compile(torch.aminmax)))
