"""https://github.com/pytorch/pytorch/issues/154284"""

import torch
from torch import nn

mlp = nn.Sequential(nn.Linear(16, 16), nn.Tanh(), nn.Linear(16, 8))
point = torch.zeros(16)

# all fourth-order derivatives of the network
fourth_order = torch.func.hessian(torch.func.hessian(mlp))
print("without compile:", fourth_order(point).shape)
print("with compile:", torch.compile(fourth_order)(point).shape)
