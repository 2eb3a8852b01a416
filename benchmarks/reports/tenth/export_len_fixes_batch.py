"""https://github.com/pytorch/pytorch/pull/185804"""

import torch


class Flatten(torch.nn.Module):
    def forward(self, cache):
        return cache.reshape(len(cache), -1) + 1


model = Flatten()
batch = torch.export.Dim("batch")
program = torch.export.export(model, (torch.randn(3, 2, 4),), dynamic_shapes=({0: batch},), strict=False)

other = torch.randn(5, 2, 4)
torch.testing.assert_close(program.module()(other), model(other))
