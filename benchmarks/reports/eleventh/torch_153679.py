"""https://github.com/pytorch/pytorch/issues/153679"""

import torch
from torch._higher_order_ops.scan import scan

STEPS, BATCH, WIDTH = 6, 2, 4
NAMES = ["first.decay", "first.phase", "second.decay", "second.phase"]


def scan_layer(seq, decay, phase):
    def cell(state, item):
        state = state * decay + torch.sin(item + phase)
        return state, state.clone()

    return scan(cell, torch.zeros(BATCH, WIDTH), seq)[1]


def loop_layer(seq, decay, phase):
    state, history = torch.zeros(BATCH, WIDTH), []
    for item in seq:
        state = state * decay + torch.sin(item + phase)
        history.append(state)
    return torch.stack(history)


def with_scan(seq, p):
    return scan_layer(scan_layer(seq, p[0], p[1]), p[2], p[3])


def with_loop(seq, p):
    return loop_layer(loop_layer(seq, p[0], p[1]), p[2], p[3])


def run(net):
    torch.manual_seed(0)
    seq = torch.randn(STEPS, BATCH, WIDTH, requires_grad=True)
    params = [torch.rand(WIDTH, requires_grad=True) for _ in NAMES]
    out = net(seq, params)
    out.sum().backward()
    return out.detach(), [p.grad for p in params]


def rel(a, b):
    return ((a - b).norm() / b.norm()).item()


ref_out, ref_grads = run(with_loop)
for backend in ("eager", "aot_eager", "inductor"):
    torch._dynamo.reset()
    out, grads = run(torch.compile(with_scan, backend=backend, fullgraph=True))
    print(f"{backend}: forward error {rel(out, ref_out):.1e}")
    for name, g, ref in zip(NAMES, grads, ref_grads):
        print(f"  {name:13s} {rel(g, ref):.3f} {'ok' if rel(g, ref) < 1e-4 else 'WRONG'}")
