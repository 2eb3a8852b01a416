"""https://github.com/pytorch/pytorch/issues/174013"""

import torch


class Repeat(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.layer = torch.nn.Linear(2, 2)
        self.floor = torch.nn.Buffer(torch.tensor(1))

    def forward(self, steps, state):
        def keep_going(n, h):
            return n - self.floor > 0

        def advance(n, h):
            return n - 1, self.layer(h)

        return torch.ops.higher_order.while_loop(keep_going, advance, [steps, state], [])


model = Repeat()
inputs = (torch.tensor(3), torch.randn(2, 2))
with torch.no_grad():
    print("eager:", model(*inputs))

program = torch.export.export(model, inputs)
print(program.run_decompositions())
