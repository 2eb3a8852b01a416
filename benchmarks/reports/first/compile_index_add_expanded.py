# https://github.com/pytorch/pytorch/issues/183986, red on torch 2.13.0
# Inductor's index_add on an expanded tensor writes all rows into the same memory.
import torch

device = "cuda" if torch.cuda.is_available() else "cpu"


def scatter_rows(rows, where):
    base = torch.zeros(1, 6, device=device).expand(5, -1)
    return base.index_add(0, where, rows)


rows = torch.ones(3, 6, device=device)
where = torch.tensor([1, 3, 1], device=device)
want = scatter_rows(rows, where)
got = torch.compile(scatter_rows, backend="inductor")(rows, where)
print("eager   :", want[:, 0].tolist())
print("compiled:", got[:, 0].tolist())
