# https://github.com/pytorch/pytorch/issues/71784, red on torch 2.13.0
# Scripted addmm gives other float16 values than eager addmm.
import torch

torch.manual_seed(3)


def affine(bias, left, right):
    return torch.addmm(bias, left, right)


samples = [tuple(torch.empty(shape).uniform_(-9, 9).half() for shape in [(1,), (2, 2), (2, 3)]) for _ in range(3)]

for sample in samples:
    scripted = torch.jit.script(affine)
    plain = affine(*sample)
    jitted = scripted(*sample)
    print(scripted.graph)
    print("eager ", plain)
    print("script", jitted)
    print("delta ", plain - jitted)
    assert torch.equal(plain, jitted)
