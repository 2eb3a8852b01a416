"""https://github.com/pytorch/pytorch/pull/185077"""

import torch


class Counter(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.register_buffer("count", torch.ones(1))

    def forward(self, x):
        self.count.add_(1)
        return x * self.count


x = torch.ones(1)
package = torch._inductor.aoti_compile_and_package(torch.export.export(Counter(), (x,)))
loaded = torch._inductor.aoti_load_package(package)

reference = Counter()
expected = [reference(x).item() for _ in range(3)]
actual = [loaded(x).item() for _ in range(3)]
assert actual == expected, f"the package counts {actual}, eager counts {expected}"
