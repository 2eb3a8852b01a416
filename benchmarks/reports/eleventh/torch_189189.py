"""https://github.com/pytorch/pytorch/issues/189189"""

import os
import tempfile

import torch
import torch._inductor


class Difference(torch.nn.Module):
    def forward(self, first, second):
        return first - second


args = tuple(torch.randn(2, 4, dtype=torch.complex64) for _ in range(2))
program = torch.export.export(Difference(), args)

with tempfile.TemporaryDirectory() as folder:
    package = torch._inductor.aoti_compile_and_package(program, package_path=os.path.join(folder, "difference.pt2"))
    runner = torch._inductor.aoti_load_package(package)
    print(runner(*args))
