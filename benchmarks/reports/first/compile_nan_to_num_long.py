# https://github.com/pytorch/pytorch/issues/151510, red on torch 2.13.0
# After nan_to_num, .long() of infinity is the largest int64 under Inductor and the smallest in eager.
import torch
from torch._inductor import config

config.fallback_random = True
torch.set_grad_enabled(False)
torch.manual_seed(0)


class ToLong(torch.nn.Module):
    def __init__(self):
        super().__init__()

    def forward(self, t):
        limits = torch.iinfo(torch.int64)
        return torch.nan_to_num(t, nan=0, posinf=limits.max, neginf=limits.min).long()


def evaluate(net, args, backend):
    if backend != "eager":
        net = torch.compile(net, backend=backend)
    torch.manual_seed(0)
    return net(*args)


net = ToLong()
args = [torch.tensor([[float("inf")]])]
print(evaluate(net, args, "eager"))
print(evaluate(net, args, "inductor"))
