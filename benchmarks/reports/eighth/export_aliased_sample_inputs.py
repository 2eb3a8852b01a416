"""https://github.com/pytorch/pytorch/issues/139805"""

import torch


class Accumulate(torch.nn.Module):
    def forward(self, terms, start, extra, bias=0.5):
        total = start.clone()
        tail = extra + start
        for term in terms:
            total = total + term + bias
        return total + tail


sample = torch.rand(8, 5, 4)
arguments = ([sample, sample, sample], sample, sample, 0.25)

# Each graph should read all five tensor inputs, but reads only `extra`.
strict_program = torch.export.export(Accumulate(), arguments, strict=True)
print(strict_program)

loose_program = torch.export.export(Accumulate(), arguments, strict=False)
print(loose_program)
