"""https://github.com/pytorch/pytorch/pull/185108"""

import torch


class LazyOffset(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.register_buffer("offset", None)

    def forward(self, x):
        if self.offset is None:
            self.offset = torch.ones_like(x)
        return x + self.offset


model = LazyOffset()
x = torch.arange(3.0)
torch.export.export(model, (x,), strict=False)

print("buffer after export:", model.offset)
print("model after export: ", model(x))
assert model.offset is None or type(model.offset) is torch.Tensor, "export left a fake tensor in the module"
