import torch
import torch.nn as nn
import torch.nn.functional as F


class Small(nn.Module):
    def forward(self, t):
        return F.gelu(t)


def main():
    print("torch:", torch.__version__)
    net = Small().eval()
    data = torch.randn(3, 2)

    # first: an ordinary export
    program = torch.export.export(net, (data,))
    print("exported a", type(program).__name__)

    # second: give load() the program itself in place of a file
    print("\nload(program) should be refused with a TypeError")
    try:
        torch.export.load(program)
    except Exception as error:
        print("got:", type(error).__name__, error)


if __name__ == "__main__":
    main()
