# https://github.com/pytorch/pytorch/issues/198332, red on torch 2.13.0
# With dynamic shapes, index_fill on a transposed tensor and a reduction after it corrupt the heap.
import torch


def mirrored_dot(t):
    filled = t.index_fill(1, torch.tensor([0]), 0.25)
    return (filled * filled.flip(2)).sum(-1)


t = torch.rand(64, 5, 5).mT
print(mirrored_dot(t).shape)
print(torch.compile(mirrored_dot, dynamic=True)(t).shape)
