"""https://github.com/pytorch/pytorch/pull/191380"""

import torch


class Halve(torch.nn.Module):
    def forward(self, x):
        return x / 2.0


model = Halve()
x = torch.randn(4, 8)
program = torch.export.export(model, (x,))

package = torch._inductor.aoti_compile_and_package(program, inductor_configs={"fallback_by_default": True})
torch.testing.assert_close(torch._inductor.aoti_load_package(package)(x), model(x))
