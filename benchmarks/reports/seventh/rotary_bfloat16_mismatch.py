import torch


def swap_halves(t):
    front, back = t.chunk(2, dim=-1)
    return torch.cat((-back, front), dim=-1)


def rotate(query, key, cos, sin):
    cos, sin = cos.unsqueeze(1), sin.unsqueeze(1)
    return query * cos + swap_halves(query) * sin, key * cos + swap_halves(key) * sin


torch.manual_seed(0)
query = torch.randn(2, 4, 16, 64, dtype=torch.bfloat16)
key = torch.randn(2, 4, 16, 64, dtype=torch.bfloat16)
angles = torch.randn(2, 16, 64)
cos, sin = angles.cos().bfloat16(), angles.sin().bfloat16()

expected = rotate(query, key, cos, sin)
actual = torch.compile(rotate)(query, key, cos, sin)
torch.testing.assert_close(actual, expected)
