# https://github.com/pytorch/pytorch/issues/140171, red on torch 2.13.0
# Compiling fails when as_strided reaches from a view into the rest of its base and writes there.
import torch


def bump_window(head):
    window = head.as_strided(size=(10,), stride=(1,), storage_offset=5)
    window.add_(1)
    return window


def first_half():
    return torch.arange(20)[:10]


print(bump_window(first_half()))
print(torch.compile()(bump_window)(first_half()))
