import torch


def rotate():
    first = torch.zeros(1)
    second = torch.zeros(1)
    third = torch.zeros(1)
    steps = torch.ones(3)
    for i in range(3):
        first, second, third = third, first, second
        first[0] += steps[i]
        print(first[0].item())


print("python")
rotate()
print("torchscript")
torch.jit.script(rotate)()
