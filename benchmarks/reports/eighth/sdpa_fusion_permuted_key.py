"""https://github.com/pytorch/pytorch/issues/195320"""

import torch
from torch import nn

HEADS, WIDTH, TOKENS = 4, 4, 4


class Attention(nn.Module):
    def __init__(self):
        super().__init__()
        self.to_q = nn.Linear(HEADS * WIDTH, HEADS * WIDTH)
        self.to_k = nn.Linear(HEADS * WIDTH, HEADS * WIDTH)
        self.to_v = nn.Linear(HEADS * WIDTH, HEADS * WIDTH)

    def forward(self, x):
        split = (x.shape[0], x.shape[1], HEADS, WIDTH)
        query = self.to_q(x).view(split).permute(0, 2, 1, 3)
        key_t = self.to_k(x).view(split).permute(0, 2, 3, 1)
        value = self.to_v(x).view(split).permute(0, 2, 1, 3)
        weights = torch.softmax((query @ key_t) * WIDTH**-0.5, dim=-1)
        return weights @ value


torch.manual_seed(0)
model = Attention().eval()
x = torch.randn(2, TOKENS, HEADS * WIDTH)

with torch.no_grad():
    expected = model(x)
    for backend in ("aot_eager", "inductor"):
        torch._dynamo.reset()
        got = torch.compile(model, backend=backend)(x)
        print(backend, "largest difference:", (got - expected).abs().max().item())
