import torch


def scaled_product(u, v):
    return u.shape[0] * u * v


first = torch.randn(5, 2)
torch._dynamo.mark_dynamic(first, 0, min=2, max=12)

compiled = torch.compile(scaled_product)
result = compiled(first, torch.randn(5, 2))

longer = torch.randn(9, 2)
result = compiled(longer, torch.randn(9, 2))
