"""https://github.com/pytorch/pytorch/issues/155247"""

import torch
from torch import nn


class Loss(nn.Module):
    def __init__(self):
        super().__init__()
        self.nll = nn.NLLLoss()

    def forward(self, scores, labels):
        return self.nll(scores, labels)


scores = torch.randn(5, requires_grad=True)
labels = torch.tensor([1])
net = Loss()
print("eager loss:", net(scores, labels))
print("compiled loss:", torch.compile(net)(scores, labels))
