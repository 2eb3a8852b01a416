"""https://github.com/pytorch/pytorch/issues/197108"""

import torch


def batch_stats(batch):
    var, mean = torch.var_mean(batch)
    return var, mean


empty = torch.empty(0)
print("eager    ", batch_stats(empty))
for backend in ("aot_eager", "inductor"):
    torch._dynamo.reset()
    print(f"{backend:9s}", torch.compile(batch_stats, backend=backend)(empty))
