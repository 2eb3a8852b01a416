import torch

torch.manual_seed(0)
left = torch.rand(6, 5).mT
right = torch.rand(5, 6) + 1

ops = {
    "copysign": lambda p, q: torch.copysign(p, q - 1.5),
    "floor_divide": lambda p, q: torch.floor_divide(p, q),
    "div": lambda p, q: torch.div(p, q, rounding_mode="floor"),
    "addr": lambda p, q: torch.addr(p, q[:, 0], q[0], beta=0.0),
    "put": lambda p, q: p.put(torch.tensor([0, 7]), torch.tensor([1.0, 2.0])),
}
for label, op in ops.items():
    torch.compiler.reset()
    print(label, "eager", op(left, right).stride(), "compiled", torch.compile(op)(left, right).stride())
