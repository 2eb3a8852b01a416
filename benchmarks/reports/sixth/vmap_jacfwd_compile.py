import torch
import torch.nn as nn
from torch.func import jacfwd, vmap


class TimeNet(nn.Module):
    def __init__(self):
        super().__init__()
        self.conv = nn.Conv2d(3, 3, 3, padding=1)

    def forward(self, time, image):
        return self.conv(image) * time[:, None, None, None]


net = TimeNet()


def one_sample(time, image):
    return net(time[None], image[None])[0]


def time_derivative(times, images):
    return vmap(jacfwd(one_sample, argnums=0))(times, images)


times = torch.rand(4)
images = torch.randn(4, 3, 8, 8)

print("without compile:", time_derivative(times, images).shape)
print("with compile:", torch.compile(time_derivative)(times, images).shape)
