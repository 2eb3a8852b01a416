# https://github.com/pytorch/pytorch/issues/191136, red on torch 2.13.0
# Inductor refuses view_copy of an expanded tensor, which eager copies.
import torch


def flat_copy(t):
    return torch.view_copy(t, (15,))


t = torch.arange(3, dtype=torch.float32).expand(5, 3)
print("eager:", flat_copy(t))
optimized = torch.compile(flat_copy, backend="inductor", fullgraph=True)
print("compiled:", optimized(t))
