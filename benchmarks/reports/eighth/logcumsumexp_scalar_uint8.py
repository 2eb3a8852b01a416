"""https://github.com/pytorch/pytorch/issues/197807"""

import torch


def running_lse(t):
    return t.logcumsumexp(0)


scalar = torch.zeros((), dtype=torch.uint8)

for label, call in [("eager", running_lse), ("inductor", torch.compile(running_lse))]:
    try:
        print(label, "returned", repr(call(scalar)))
    except NotImplementedError as error:
        print(label, "raised", error)
