import torch
from torch.distributions import Normal


def draw(mean, std):
    return Normal(mean, std).sample()


torch.manual_seed(7)
mean = torch.zeros(8, dtype=torch.float16)
std = torch.ones(8, dtype=torch.float32)

print("eager:", draw(mean, std).dtype)
print("compiled:", torch.compile(draw)(mean, std).dtype)
