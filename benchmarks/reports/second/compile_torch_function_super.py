# https://github.com/pytorch/pytorch/issues/106378, red on torch 2.13.0
# Dynamo fails on a subclass whose __torch_function__ hands other arguments to super().
import torch


class Blank(torch.Tensor):
    @classmethod
    def __torch_function__(cls, func, types, args=(), kwargs=None):
        plain_types = (torch.Tensor for _ in types)
        empties = tuple(torch.Tensor() for _ in args)
        return super().__torch_function__(func, plain_types, empties, kwargs)


def total(left, right):
    return torch.add(left, right)


blank = Blank()
print("eager:", type(total(blank, blank)).__name__)

optimized = torch.compile(total, backend="eager")
print("compiled:", type(optimized(blank, blank)).__name__)
