# https://github.com/pytorch/pytorch/issues/198201, red on torch 2.13.0
# Compiled nearest interpolation resamples a dimension whose size stays the same.
import torch

HEIGHT, WIDTH = 3, 4
grid = torch.arange(HEIGHT * WIDTH).float().view(1, 1, HEIGHT, WIDTH)


def stretch(picture):
    return torch.nn.functional.interpolate(picture, scale_factor=(1.3, 1.5), mode="nearest")


def source_rows(picture):
    return (picture[0, 0, :, 0].long() // WIDTH).tolist()


before = stretch(grid)
after = torch.compile(stretch, backend="inductor")(grid)

print("shapes:", tuple(before.shape), tuple(after.shape))
print("rows read by eager:   ", source_rows(before))
print("rows read by inductor:", source_rows(after))
print("identical:", torch.equal(before, after))
