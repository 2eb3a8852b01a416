import torch

device = "cuda" if torch.cuda.is_available() else "cpu"


def agree(p, q):
    plus = 1 * (p & q)
    minus = -1 * (p != q)
    return (plus + minus) == ((1 * (p & q)) - (1 * (p != q)))


p = torch.zeros(10, dtype=torch.bool, device=device)
q = torch.ones_like(p)
print(agree(p, q))
print(torch.jit.script(agree)(p, q))
