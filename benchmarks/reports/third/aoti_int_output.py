# https://github.com/pytorch/pytorch/issues/139797, red on torch 2.13.0
# A module that returns a Python int returns a tensor once AOTInductor has compiled it.
import torch


class Echo(torch.nn.Module):
    def forward(self, count):
        return count


arguments = (1,)
echo = Echo()

exported = torch.export.export(echo, arguments, strict=True)
library = torch._inductor.aot_compile(exported.module(), arguments)
loaded = torch._export.aot_load(library, device="cpu")

torch.testing.assert_close(loaded(*arguments), echo(*arguments))
