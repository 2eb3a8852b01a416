import torch


@torch.no_grad()
def step(weight):
    flat = weight.view(-1)
    flat.add_(1.0)
    return flat


weight = torch.nn.Parameter(torch.randn(4, 4))
step(weight)

compiled_step = torch.compile(step, backend="aot_eager")
compiled_step(weight)
