"""https://github.com/pytorch/pytorch/issues/170696"""

import torch


class Stepper(torch.nn.Module):
    @torch.compile(fullgraph=True)
    @torch.no_grad()
    def step(self, state):
        return state + 1

    def forward(self, state):
        for _ in range(1):
            result = self.step(state)
        return result


stepper = Stepper()
state = torch.ones(3)
print(stepper(state))  # fine

stepper = torch.compile(stepper, fullgraph=True)
print(stepper(state))  # raises
