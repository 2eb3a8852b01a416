import torch
import torch.nn as nn
import torch.nn.functional as F


class Net(nn.Module):
    def __init__(self):
        super().__init__()
        self.scale = nn.Parameter(torch.randn(1, 3, 3, 3, dtype=torch.float64))

    def forward(self, v):
        # the input also serves as running mean and running variance
        return F.instance_norm(v * self.scale, v, v)


v = torch.tensor([481.25, 533.5, 497.75], dtype=torch.float64)
net = Net()

# plain run
plain = net(v)

# scripted run
scripted = torch.jit.script(net)(v)

print("eager and script agree:", torch.allclose(plain, scripted))
