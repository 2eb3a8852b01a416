"""https://github.com/ENOT-AutoDL/onnx2torch/pull/176"""

import torch


class FilledMask(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.register_buffer("flag", torch.tensor(True))

    def forward(self, dims):
        return torch.full(torch.Size(dims), self.flag.item(), dtype=self.flag.dtype)


module = FilledMask().eval()
dims = torch.tensor([2, 3])
print(module(dims))
torch.onnx.export(module, (dims,), "mask.onnx", dynamo=False)
