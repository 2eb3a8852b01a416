"""https://github.com/pytorch/pytorch/issues/147991"""

import torch


class ByLength(torch.nn.Module):
    def forward(self, tokens):
        def long_input(t):
            torch._check(t.shape[1] > 5)
            return t + 1

        def short_input(t):
            return t + 2

        return torch.cond(tokens.shape[1] > 5, long_input, short_input, (tokens,))


dims = {"tokens": {0: torch.export.Dim("batch"), 1: torch.export.Dim("length")}}
program = torch.export.export(ByLength().eval(), (torch.randn(2, 64, 12),), dynamic_shapes=dims)
print(program)
