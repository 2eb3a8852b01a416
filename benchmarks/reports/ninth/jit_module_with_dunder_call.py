"""https://github.com/pytorch/pytorch/issues/39633"""

import torch


class Squash(torch.nn.Module):
    def __call__(self, t):
        return torch.tanh(t)


# scripting succeeds
scripted = torch.jit.script(Squash())

# calling does not
scripted(torch.ones(5))
