# https://github.com/pytorch/pytorch/issues/183762, red on torch 2.13.0
# Compiled in-place celu accepts alpha=0, which eager refuses.
import sys

import torch


def activate(values, alpha):
    return torch.celu_(values, alpha)


def attempt(function):
    values = torch.tensor([[-3.0, -0.25, 0.0], [0.5, 2.0, -1.0]])
    try:
        return "returned", function(values, 0.0)
    except Exception as error:
        return "raised", str(error).partition("\n")[0]


eager_kind, eager_detail = attempt(activate)
compiled_kind, compiled_detail = attempt(torch.compile(activate, backend="inductor", dynamic=True))
print("eager", eager_kind, eager_detail)
print("compiled", compiled_kind, compiled_detail)

# Status 0 means that the bug reproduced.
sys.exit(0 if (eager_kind, compiled_kind) == ("raised", "returned") else 1)
