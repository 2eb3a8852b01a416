import torch
import torch.nn as nn


class Fallback(nn.Module):
    def forward(self, t):
        try:
            with torch.no_grad():
                torch.linalg.inv(t)
        except RuntimeError:
            return t + 2
        return t


net = Fallback()
data = torch.randn(3, 4)

plain = net(data)
fast = torch.compile(net)(data)  # raises
