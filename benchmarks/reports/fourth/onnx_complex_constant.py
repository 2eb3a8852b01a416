import torch


class Rotate(torch.nn.Module):
    def forward(self, a, b):
        return torch.view_as_real(a + 1j * b)


parts = (torch.ones(3), torch.ones(3))
print(Rotate()(*parts))
torch.onnx.export(Rotate(), parts, dynamo=True)
