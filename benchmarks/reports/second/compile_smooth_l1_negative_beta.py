# https://github.com/pytorch/pytorch/issues/194501, red on torch 2.13.0
# Inductor computes smooth_l1_loss with a negative beta, which eager refuses.
import torch
from torch.nn.functional import smooth_l1_loss


def criterion(prediction, label):
    return smooth_l1_loss(prediction, label, beta=-1.0)


prediction, label = torch.ones(1), torch.zeros(1)

try:
    loss = criterion(prediction, label)
except RuntimeError as problem:
    print("eager refuses:", problem)
else:
    print("eager gives", loss)

print("inductor gives", torch.compile(criterion, backend="inductor")(prediction, label))
