# https://github.com/pytorch/pytorch/issues/180354, red on torch 2.13.0
# run_decompositions fails on a cond whose branch creates a constant tensor.
import torch


def arm(value):
    torch.tensor(0)  # the failure goes away with this unused constant
    return value.clone()


class Choose(torch.nn.Module):
    def forward(self, value):
        return torch.cond(value.any(), arm, arm, (value,))


exported = torch.export.export(Choose(), (torch.ones(()),))
print(exported.run_decompositions())
