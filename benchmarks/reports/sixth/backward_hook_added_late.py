import torch
from torch import nn

linear = nn.Linear(4, 4, bias=False)
linear.weight = nn.Parameter(torch.eye(4, dtype=torch.float))


def triple(module, grad_input, grad_output):
    return [grad * 3 for grad in grad_input]


@torch.compile(backend="aot_eager", fullgraph=True)
def apply(t):
    return linear(t)


data = torch.randn(4, requires_grad=True)
apply(data)
linear.register_full_backward_hook(triple)

data = torch.randn(4, requires_grad=True)
out = apply(data)
out.sum().backward()
print(data.grad)  # all ones, though the hook should make them threes
