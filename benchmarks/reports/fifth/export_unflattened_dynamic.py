import torch
from torch import nn
from torch.export import Dim, export, unflatten


class Inner(nn.Module):
    def __init__(self):
        super().__init__()
        self.linear = nn.Linear(2, 2)
        self.relu = nn.ReLU()

    def forward(self, x):
        return self.relu(self.linear(x))


class Outer(nn.Module):
    def __init__(self):
        super().__init__()
        self.inner = Inner()

    def forward(self, x):
        return self.inner(x)


def main():
    torch.manual_seed(0)
    x = torch.rand(2, 2)
    shapes = ({0: Dim.DYNAMIC(min=1, max=1024)},)
    first = export(Outer().eval(), (x,), dynamic_shapes=shapes)
    export(unflatten(first), (x,), dynamic_shapes=shapes)


if __name__ == "__main__":
    main()
