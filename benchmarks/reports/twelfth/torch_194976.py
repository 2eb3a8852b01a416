"""https://github.com/pytorch/pytorch/issues/194976"""

import torch
import torch.nn.functional as F


def clipped_glu(t, cap):
    gate, value = torch.chunk(t, 2, dim=-1)
    return F.silu(gate).clamp(max=cap) * value.clamp(min=-cap, max=cap)


fast_glu = torch.compile(clipped_glu, backend="inductor")

print("torch:", torch.__version__)
torch.manual_seed(0)
data = torch.randn(8, 32) * 10

for cap in (1.0, 3.0, 7.0, 10.0):
    a = data.clone().requires_grad_()
    b = data.clone().requires_grad_()
    want = clipped_glu(a, cap)
    got = fast_glu(b, cap)
    want.sum().backward()
    got.sum().backward()
    forward_gap = (want - got).abs().max().item()
    backward_gap = (a.grad - b.grad).abs().max().item()
    print(f"cap={cap}: forward gap {forward_gap:.6g}, backward gap {backward_gap:.6g}")
