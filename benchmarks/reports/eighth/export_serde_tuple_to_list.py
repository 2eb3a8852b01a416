"""https://github.com/pytorch/pytorch/issues/145785"""

import io

import torch
from torch._higher_order_ops import while_loop


class Countdown(torch.nn.Module):
    def forward(self, steps, left, right):
        def unfinished(n, u, v):
            return n > 0

        def advance(n, u, v):
            return n - 1, u + v, v - u

        return while_loop(unfinished, advance, (steps, left, right))


inputs = (torch.tensor(2), torch.randn(3, 5), torch.randn(3, 5))
program = torch.export.export(Countdown(), inputs)
print(program)

stream = io.BytesIO()
torch.export.save(program, stream)
stream.seek(0)
# The operands of while_loop were in round brackets above and are in square ones below.
print(torch.export.load(stream))
