# https://github.com/pytorch/pytorch/issues/197096, red on torch 2.13.0
# AOTInductor hits an internal assertion when instance_norm updates running statistics from a closure.
import torch
import torch.nn.functional as F


def build():
    mean, var = torch.zeros(3), torch.ones(3)

    class Norm(torch.nn.Module):
        def forward(self, t):
            return F.instance_norm(t, running_mean=mean, running_var=var, use_input_stats=True)

    return Norm()


t = torch.randn(2, 3, 5)
program = torch.export.export(build(), (t,))
print("exported module:", program.module()(t).shape)

try:
    program.run_decompositions()
except Exception as error:
    print("run_decompositions:", str(error)[:200])

try:
    torch._inductor.aoti_compile_and_package(program)
except Exception as error:
    print("aoti_compile_and_package:", str(error)[:300])
