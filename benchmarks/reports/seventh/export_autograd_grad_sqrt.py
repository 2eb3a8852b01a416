import torch


class Energy(torch.nn.Module):
    def __init__(self, width):
        super().__init__()
        self.gain = torch.nn.Parameter(torch.randn(width))

    def forward(self, pos, charge):
        pos.requires_grad_()
        # fine without the root
        # energy = (pos * charge * self.gain).square().sum()

        # breaks with sqrt, and likewise with rsqrt or exp
        energy = (pos * charge * self.gain).square().sum().sqrt()

        (force,) = torch.autograd.grad(energy, [pos], create_graph=True)
        return force


net = Energy(4)
pos, charge = torch.randn(6, 4), torch.randn(6, 4)
print(net(pos, charge))

program = torch.export.export(net, (pos, charge), strict=False)
compiled = torch.compile(program.module())

force = compiled(pos, charge)
print(force)
loss = force.square().mean()
loss.backward()
