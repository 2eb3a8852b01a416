import torch


@torch.jit.script
def scripted_ratio(a: torch.Tensor, b: torch.Tensor) -> torch.Tensor:
    return (a.log() - b.log()).real


def plain_ratio(a: torch.Tensor, b: torch.Tensor) -> torch.Tensor:
    return (a.log() - b.log()).real


for step in range(2):
    print(f"---- {step=} ----")
    torch.manual_seed(7)
    a = torch.rand([], dtype=torch.complex64).requires_grad_()
    b = torch.rand([], dtype=torch.complex64)
    print(f"{a=} {b=}")

    value = scripted_ratio(a, b)
    value_plain = plain_ratio(a, b)
    print(f"{value=}")
    print(f"{value_plain=}")

    (slope,) = torch.autograd.grad(value, a, retain_graph=True)
    (slope_plain,) = torch.autograd.grad(value_plain, a, retain_graph=True)
    print(f"{slope=}")
    print(f"{slope_plain=}")

    gap = slope - slope_plain
    print(f"{gap=}")
