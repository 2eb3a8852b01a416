"""https://github.com/pytorch/pytorch/pull/185004"""

import torch


class ChunkLengths(torch.nn.Module):
    def forward(self, lengths):
        chunks = torch.ceil(lengths / 4).long()
        return torch.tensor([4] * chunks.sum())


model = ChunkLengths()
lengths = torch.tensor([3, 7])
print("eager:", model(lengths))

program = torch.export.export(model, (lengths,), strict=False)
print("exported:", program.module()(lengths))
