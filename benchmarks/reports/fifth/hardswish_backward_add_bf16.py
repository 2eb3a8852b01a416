import torch

device = "cuda" if torch.cuda.is_available() else "cpu"
torch.manual_seed(0)


def shifted_grad(grad, x):
    return torch.ops.aten.hardswish_backward(grad, self=x) + 1


feed = {
    "grad": torch.randn(10, 20, dtype=torch.bfloat16, device=device),
    "x": torch.randn(10, 20, dtype=torch.bfloat16, device=device),
}
want = torch.compile(shifted_grad, backend="eager")(**feed)
got = torch.compile(shifted_grad, backend="inductor")(**feed)
torch.testing.assert_close(got, want)
