"""https://github.com/pytorch/pytorch/issues/165385"""

import torch


class Holder:
    pass


@torch.compile(backend="eager")
def double(t, holder):
    try:
        holder.__weakref__ = None  # read-only, so plain Python ends up in the handler
    except AttributeError:
        pass
    return t * 2


print(double(torch.arange(4.0), Holder()))
