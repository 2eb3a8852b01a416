"""https://github.com/pytorch/pytorch/issues/198068"""

import torch
from torch._inductor import aoti_compile_and_package
from torch._inductor.package import load_package
from torch.export import Dim


@torch.library.custom_op("demo::store", mutates_args=("dest",))
def store(values: torch.Tensor, dest: torch.Tensor) -> None:
    dest.copy_(values)


class TwoHalves(torch.nn.Module):
    def forward(self, x):
        blocks = (x.shape[0] + 3) // 4
        buffer = x.new_zeros(2, blocks, 4)
        filler = x.sum(0).expand(blocks, 4)
        store(filler + 1, buffer[0])
        store(filler + 2, buffer[1])
        return buffer


model = TwoHalves()
x = torch.zeros(10, 4)
expected = model(x)
print("eager  ", expected[..., 0].tolist())

for label, shapes in [("static ", None), ("dynamic", ({0: Dim.DYNAMIC},))]:
    program = torch.export.export(model, (x,), dynamic_shapes=shapes)
    got = load_package(aoti_compile_and_package(program))(x)
    print(label, got[..., 0].tolist(), "ok" if torch.equal(got, expected) else "WRONG")
