import torch


class Root(torch.nn.Module):
    def forward(self, x):
        return torch.sqrt(x)


def nan_bits(t):
    return sorted({hex(word & 0xFFFFFFFF) for word in t.view(torch.int32)[t.isnan()].tolist()})


torch.manual_seed(0)
x = torch.randn(4, 16)
print("eager", nan_bits(Root()(x)))
for backend in ("aot_eager", "inductor"):
    torch.compiler.reset()
    print(backend, nan_bits(torch.compile(Root(), backend=backend)(x)))
