"""https://github.com/pytorch/pytorch/issues/195442"""

import torch
from torch._dynamo.utils import counters
from torch._inductor import config


class FiveSubs(torch.nn.Module):
    def forward(self, lefts, rights):
        return [torch.ops.aten.sub.Tensor(a, b, alpha=2) for a, b in zip(lefts, rights)]


lefts = [torch.full((8, 8), 20.0 + k) for k in range(5)]
rights = [torch.full((8, 8), 4.0 + k) for k in range(5)]

net = FiveSubs().eval()
expected = net(lefts, rights)

counters.clear()
with config.patch(post_grad_fusion_options={"batch_aten_sub": {}}):
    actual = torch.compile(net, fullgraph=True)(lefts, rights)

print("fusions applied:", counters["inductor"]["batch_aten_sub"])
for k, (e, a) in enumerate(zip(expected, actual)):
    print(f"output {k}: eager {e[0, 0].item()}, compiled {a[0, 0].item()}, equal {torch.equal(e, a)}")
