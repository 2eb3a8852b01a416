"""https://github.com/pytorch/pytorch/issues/197089"""

import torch


def spread(t):
    return torch.std(t)


def value_and_grad(fn, data):
    leaf = data.clone().requires_grad_()
    out = fn(leaf)
    out.backward()
    return out.item(), leaf.grad.abs().max().item()


torch.manual_seed(0)
samples = torch.randn(64)
compiled = torch.compile(spread)

for scale in (1e30, 1e-30):
    x = samples * scale
    print(f"scale {scale:g}")
    for label, fn, data in (("float64", spread, x.double()), ("eager", spread, x), ("inductor", compiled, x)):
        value, grad = value_and_grad(fn, data)
        print(f"  {label:9s} std={value:.6g}  max|grad|={grad:.6g}")
