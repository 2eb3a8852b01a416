"""https://github.com/pytorch/pytorch/issues/126339"""

import torch
from torch.export import Dim


class Encoder(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.rnn = torch.nn.GRU(13, 32, num_layers=2, batch_first=True)

    def forward(self, frames, lengths):
        states, _ = self.rnn(frames)
        return states, lengths


batch = Dim("batch", max=512)
steps = Dim("steps", min=2, max=2000)
torch.export.export(
    mod=Encoder(),
    args=(torch.randn(3, 20, 13), torch.tensor([20, 17, 12])),
    dynamic_shapes=({0: batch, 1: steps}, {0: batch}),
)
