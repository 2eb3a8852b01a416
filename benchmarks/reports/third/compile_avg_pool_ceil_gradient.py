# https://github.com/pytorch/pytorch/issues/198119, red on torch 2.13.0
# Inductor's gradient of an average pool with ceil_mode is too small in the last window.
import torch
from torch.nn import functional

torch.manual_seed(0)

POOLS = [
    ("1d", lambda t: functional.avg_pool1d(t, 3, 2, ceil_mode=True), (1, 1, 6)),
    ("2d", lambda t: functional.avg_pool2d(t, 3, 2, ceil_mode=True), (1, 1, 6, 6)),
]


def gradient(pool, data):
    leaf = data.clone().requires_grad_(True)
    pool(leaf).sum().backward()
    return leaf.grad


for title, pool, shape in POOLS:
    data = torch.randn(shape)
    reference = gradient(pool, data)
    for backend in ("aot_eager", "inductor"):
        torch._dynamo.reset()
        error = (gradient(torch.compile(pool, backend=backend), data) - reference).abs().max()
        print(title, backend, "largest gradient error:", round(error.item(), 4))
