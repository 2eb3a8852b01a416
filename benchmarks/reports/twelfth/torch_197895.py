"""https://github.com/pytorch/pytorch/issues/197895"""

import torch

forms = {
    "operator": lambda p, q: p // q,
    "rounding_mode": lambda p, q: torch.div(p, q, rounding_mode="floor"),
}

print("plain Python:", 1.0 // 0.1, 0.5 // 0.1, 6.0 // 0.2)
for dtype in (torch.float32, torch.float64):
    top = torch.tensor([1.0, 0.5, 6.0, 1.0], dtype=dtype)
    bottom = torch.tensor([0.1, 0.1, 0.2, 1 / 3], dtype=dtype)
    for label, form in forms.items():
        torch._dynamo.reset()
        want = form(top, bottom).tolist()
        got = torch.compile(form)(top, bottom).tolist()
        print(f"{dtype} {label:14s} eager {want}  inductor {got}")
