# https://github.com/pytorch/pytorch/issues/132929, red on torch 2.13.0
# autograd.grad of one output of a compiled module with respect to another finds no path.
import torch
from torch import nn


class AutoEncoder(nn.Module):
    def __init__(self):
        super().__init__()
        self.encoder = nn.Conv2d(3, 4, kernel_size=1)
        self.decoder = nn.Conv2d(4, 3, kernel_size=1)

    def forward(self, image):
        code = self.encoder(image)
        return self.decoder(code), code


def train_step(net):
    reconstruction, code = net(torch.randn(4, 3, 64, 64))
    (slope,) = torch.autograd.grad(reconstruction.sum(), code, create_graph=True)
    loss = reconstruction.mean() + slope.mean()
    loss.backward()
    print("loss", loss.item())


net = AutoEncoder()
train_step(net)  # fine

net = torch.compile(net)
train_step(net)  # RuntimeError
