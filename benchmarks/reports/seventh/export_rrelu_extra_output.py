import torch
from torch.export import export


class Net(torch.nn.Module):
    def forward(self, t, noise):
        return torch.ops.aten.rrelu_with_noise(t, noise, 0.2, 0.5, True).mean()


samples = (torch.randn(6, 6), torch.randn(6, 6))

program = export(Net(), args=samples)
print("Before decomposition:\n", program)

# this graph returns two values where the one above returns one
decomposed = program.run_decompositions({})
print("After decomposition:\n", decomposed)
