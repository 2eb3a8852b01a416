# https://github.com/pytorch/pytorch/issues/195066, red on torch 2.13.0
# _int_mm writes nothing when a dimension of size 1 has stride 0, a layout that Inductor emits.
import torch

torch.manual_seed(0)
K = N = 512
token = torch.randint(-128, 127, (1, K), dtype=torch.int8)
weight = torch.randint(-128, 127, (K, N), dtype=torch.int8)
exact = token.long() @ weight.long()

restrided = torch.as_strided(token, token.shape, (0, 1))
assert torch.equal(restrided, token)

SENTINEL = -7
result = torch.full((1, N), SENTINEL, dtype=torch.int32)
torch._int_mm(restrided, weight, out=result)
print(f"never written: {result.eq(SENTINEL).sum().item()} of {N}")
print("largest error, oneDNN on: ", (result - exact).abs().max().item())

with torch.backends.mkldnn.flags(enabled=False):
    fallback = torch._int_mm(restrided, weight)
print("largest error, oneDNN off:", (fallback - exact).abs().max().item())
