# https://github.com/pytorch/pytorch/issues/179804, red on torch 2.13.0
# The compiled backward ignores an inner autocast(enabled=False), and computes the gradient in bfloat16.
import torch
import torch.nn as nn

device = "cuda" if torch.cuda.is_available() else "cpu"
head = nn.Linear(48, 48, device=device)
hidden = torch.randn(6, 48, device=device, dtype=torch.bfloat16, requires_grad=True)


def project(t):
    with torch.amp.autocast(device, enabled=False):
        return t.float() @ head.weight.float().T


def call(t, use_compile=False):
    fn = torch.compile(project, backend="aot_eager") if use_compile else project
    return fn(t)


with torch.amp.autocast(device, dtype=torch.bfloat16):
    y_eager = call(hidden)
with torch.amp.autocast(device, dtype=torch.bfloat16):
    y_compiled = call(hidden, use_compile=True)

y_eager.sum().backward()
want = head.weight.grad.clone()
head.weight.grad = None
y_compiled.sum().backward()
got = head.weight.grad.clone()

assert torch.equal(want, got), f"float32 gradients differ by {(want - got).abs().max()}"
