# https://github.com/pytorch/pytorch/issues/195422, red on torch 2.13.0
# torch.compile loses a write to the input that goes through the result of an inactive dropout.
import torch


def double_in_place(t):
    same = torch.nn.functional.dropout(t, 0.3, False)  # not training, so this is t itself
    same += same
    return same


t = torch.ones(3, 2)
double_in_place(t)
print("input after the eager call   :", t.flatten()[0].item())

t = torch.ones(3, 2)
torch.compile(double_in_place, backend="inductor")(t)
print("input after the compiled call:", t.flatten()[0].item())
