import torch
import torch.nn as nn
import torch.nn.functional as F


class NoisyNet(nn.Module):
    def __init__(self):
        super().__init__()
        self.hidden = nn.Linear(12, 24)
        self.head = nn.Linear(24, 3)

    def forward(self, t):
        t = F.relu(self.hidden(t))
        t = t + torch.randn_like(t)
        return self.head(t)


def main():
    torch.manual_seed(11)
    net = NoisyNet().eval()
    data = torch.randn(2, 12)

    torch.manual_seed(11)
    with torch.no_grad():
        plain = net(data)

    compiled = torch.compile(net)
    torch.manual_seed(11)
    with torch.no_grad():
        fast = compiled(data)

    print("ordinary run:", plain)
    print("compiled run:", fast)
    print("largest difference:", (plain - fast).abs().max().item())
    print("consistent:", torch.allclose(plain, fast, atol=1e-4))


if __name__ == "__main__":
    main()
