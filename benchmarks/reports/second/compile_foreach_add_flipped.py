# https://github.com/pytorch/pytorch/issues/198033, red on torch 2.13.0
# A compiled in-place foreach add reads the mirrored rows of a tensor while it overwrites them.
import torch

DEVICE = "cuda" if torch.cuda.is_available() else "cpu"


def add_mirror(t):
    mirrored = torch.flip(t, dims=[0])
    torch._foreach_add_([t], [mirrored])
    return t


fast = torch.compile(add_mirror)

for side in (8, 1024):
    source = torch.rand(side, side, device=DEVICE)
    expected = add_mirror(source.clone())
    wrong = []
    for _ in range(5):
        wrong.append(torch.count_nonzero(fast(source.clone()) != expected).item())
    print(f"{side}x{side}: wrong elements in each run {wrong}")
