import numpy as np
import torch


def rotation(angle):
    return torch.Tensor([[np.cos(angle), np.sin(angle)], [-np.sin(angle), np.cos(angle)]])


def build(*args):
    @torch.compile(backend="inductor")
    def run():
        return rotation(*args)

    return run


angles = (-0.3925, 0.3925)
print(rotation(angles))
print(build(angles)())
