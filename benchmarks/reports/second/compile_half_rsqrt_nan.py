# https://github.com/pytorch/pytorch/issues/183605, red on torch 2.13.0
# A float16 normalization by the variance gives NaN in eager and zeros under Inductor.
import torch

EPS = 1e-9


def normalize(rows):
    return rows * (rows.var(-1, keepdim=True) + EPS).rsqrt()


tiny = torch.full((3, 5), 1e-10, dtype=torch.half)
ref = normalize(tiny)

torch._dynamo.reset()
out = torch.compile(normalize, backend="inductor")(tiny)

print("first element:", float(ref[0, 0]), "in eager,", float(out[0, 0]), "compiled")
print("NaN count:", int(ref.isnan().sum()), "in eager,", int(out.isnan().sum()), "compiled")
