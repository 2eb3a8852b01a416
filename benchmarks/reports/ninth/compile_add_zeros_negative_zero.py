"""https://github.com/pytorch/pytorch/issues/189799"""

import torch
from torch import nn


class InverseOfCeil(nn.Module):
    def forward(self, t):
        rounded = t.ceil()
        shifted = torch.add(rounded, torch.zeros_like(rounded))
        return shifted.reciprocal()


data = torch.tensor([-0.25, -0.75, -0.4])
with torch.no_grad():
    plain = InverseOfCeil()(data)
    traced = torch.compile(InverseOfCeil(), backend="aot_eager")(data)
    lowered = torch.compile(InverseOfCeil(), mode="default")(data)

print("eager    ", plain.tolist())
print("aot_eager", traced.tolist())
print("inductor ", lowered.tolist())
