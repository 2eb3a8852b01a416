import torch


def running_total():
    return torch.full((), 3.0).cumsum(0)


print(running_total())  # tensor(3.)
print(torch.compile(running_total)())  # IndexError inside Inductor
