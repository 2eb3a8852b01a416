# https://github.com/pytorch/pytorch/issues/45199, red on torch 2.13.0
# A scripted function that floor-divides an integer by a float tensor raises, where eager divides.
import torch


def seven_over(t):
    return 7 // t


t = torch.tensor(2.0)
print("eager:", seven_over(t))

scripted = torch.jit.script(seven_over)
print("scripted:", scripted(t))
