"""https://github.com/pytorch/pytorch/issues/194347"""

import torch

INTEGERS = {2: torch.int16, 4: torch.int32, 8: torch.int64}


def smaller(a, b):
    return torch.minimum(a, b)


def pattern(t):
    width = t.element_size()
    return hex(t.view(INTEGERS[width]).item() % 256**width)


for kind in [torch.half, torch.bfloat16, torch.float, torch.double]:
    negative = torch.tensor([-0.0], dtype=kind)
    positive = torch.tensor([0.0], dtype=kind)
    want = smaller(negative, positive)
    torch._dynamo.reset()
    got = torch.compile(smaller)(negative, positive)
    print(f"{kind}: eager {want.item()} ({pattern(want)}), compiled {got.item()} ({pattern(got)})")
