# https://github.com/pytorch/pytorch/issues/176349, red on torch 2.13.0
# Export refuses a dynamic batch of 1 to 32 when the example has a batch of 1.
import torch
from torch.export import Dim, export


class Similarity(torch.nn.Module):
    def forward(self, features):
        return (features @ features.T).relu()


module = Similarity().eval()
example = torch.randn(1, 128)  # the smallest batch that the range allows

batch = Dim("batch", min=1, max=32)
program = export(module, (example,), dynamic_shapes={"features": {0: batch}})
print(program)
