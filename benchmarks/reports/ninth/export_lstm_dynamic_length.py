"""https://github.com/pytorch/executorch/issues/5176"""

import torch
from torch import nn
from torch.export import Dim, export


class Tagger(nn.Module):
    def __init__(self):
        super().__init__()
        self.rnn = nn.LSTM(40, 16, batch_first=True)

    def forward(self, tokens: torch.Tensor) -> torch.Tensor:
        return self.rnn(tokens)[0]


length = Dim("length", min=4, max=50000)
program = export(Tagger(), (torch.randn(1, 25, 40),), dynamic_shapes={"tokens": {1: length}})
print(program)
