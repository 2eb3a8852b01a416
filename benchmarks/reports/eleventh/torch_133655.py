"""https://github.com/pytorch/pytorch/issues/133655"""

import torch

torch._dynamo.config.capture_scalar_outputs = True


@torch.compile(fullgraph=True, backend="eager")
def divides(pair):
    total, part = pair.tolist()
    torch._check(total % part == 0)
    torch._check_is_size(total)
    torch._check_is_size(part)
    if total % part == 0:
        return torch.ones(1)
    return torch.zeros(1)


print(divides(torch.tensor([12, 4])))
