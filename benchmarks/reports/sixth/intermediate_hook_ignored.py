import torch


# First case: retain_grad on an intermediate and on an output
def keep(t):
    middle = t.clone()
    middle.retain_grad()
    last = middle.clone()
    last.retain_grad()
    return last, middle


fast_keep = torch.compile(backend="aot_eager")(keep)

leaf = torch.randn([], requires_grad=True)
last, middle = fast_keep(leaf)
last.clone().backward()
print(last.grad, middle.grad)  # both should be there


# Second case: a hook on an intermediate
def hooked(t):
    square = t * t
    power = square * t * t * t
    print("break the graph")
    square.register_hook(lambda grad: grad if grad is None else 2.5 * grad)
    (slope,) = torch.autograd.grad(power, t)
    return slope


fast_hooked = torch.compile(backend="aot_eager")(hooked)
leaf = torch.tensor(1.0, requires_grad=True)

wanted = hooked(leaf)
got = fast_hooked(leaf)
assert torch.allclose(got, wanted)
