"""https://github.com/pytorch/pytorch/issues/176077"""

import torch


def directional(point, direction):
    return torch.func.jvp(torch.tanh, (point,), (direction,))[1]


points, directions = torch.randn(5, 3), torch.randn(5, 3)

print("plain:", torch.vmap(directional)(points, directions))
print("compiled:", torch.vmap(torch.compile(directional, fullgraph=True))(points, directions))
