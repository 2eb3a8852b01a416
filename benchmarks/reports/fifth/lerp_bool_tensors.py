import torch


def blend(mask, weight):
    return torch.lerp(mask, mask, weight)


torch.manual_seed(0)
mask = torch.randint(0, 2, (3, 4)).bool()
weight = torch.tensor(0.3)

print("eager", blend(mask, weight).dtype)
print("aot_eager", torch.compile(blend, backend="aot_eager")(mask, weight).dtype)
print("inductor", torch.compile(blend)(mask, weight).dtype)
