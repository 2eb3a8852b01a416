# https://github.com/pytorch/pytorch/issues/197091, red on torch 2.13.0
# Inductor's ldexp does not promote the types of its operands as eager does.
import torch

pairs = {
    "bool, float16": (torch.ones(2, 5, dtype=torch.bool), torch.randn(2, 5).half()),
    "int64, bfloat16": (torch.randint(1, 5, (2, 5)), torch.randn(2, 5).bfloat16()),
    "float16, float32": (torch.randn(2, 5).half(), torch.randn(2, 5)),
}

for label, (mantissa, exponent) in pairs.items():
    torch._dynamo.reset()
    want = torch.ldexp(mantissa, exponent)
    got = torch.compile(lambda m, e: torch.ldexp(m, e))(mantissa, exponent)
    print(f"{label}: eager {want.dtype}, inductor {got.dtype}")
