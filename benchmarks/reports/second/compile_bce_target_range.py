# https://github.com/pytorch/pytorch/issues/193757, red on torch 2.13.0
# Inductor computes binary_cross_entropy for targets above 1, which eager refuses.
import torch
import torch.nn.functional as F


def bce(labels):
    probabilities = torch.ones_like(labels)
    return F.binary_cross_entropy(probabilities, labels)


bad_labels = torch.full((4, 4), 1.5)

for name, run in (("eager", bce), ("compiled", torch.compile(bce))):
    try:
        print(f"{name:>8}: {run(bad_labels)}")
    except RuntimeError as e:
        print(f"{name:>8}: RuntimeError({e})")
