# https://github.com/pytorch/pytorch/issues/139798, red on torch 2.13.0
# AOTInductor's C++ uses an undeclared symbol when the predicate of cond comes from item().
import torch


def duplicate(image):
    return image.clone()


class Gate(torch.nn.Module):
    def forward(self, image, switch):
        level = switch.item()
        return torch.cond(level > 0, duplicate, duplicate, [image])


def main():
    gate = Gate()
    sample = (torch.rand(28, 28), torch.tensor(1))
    expected = gate(*sample)

    program = torch.export.export(gate, sample, strict=False)
    shared_object = torch._inductor.aot_compile(program.module(), sample)
    runner = torch._export.aot_load(shared_object, device="cpu")
    torch.testing.assert_close(runner(*sample), expected)
    print("passed")


main()
