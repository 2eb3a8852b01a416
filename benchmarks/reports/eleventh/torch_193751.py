"""https://github.com/pytorch/pytorch/issues/193751"""

import torch


def brightest_row(images):
    return images.mean(dim=-1).argmax()


torch.manual_seed(1234)
images = torch.randn(4, 4, 8, 8).contiguous(memory_format=torch.channels_last)
means = images.mean(dim=-1).flatten()

for label, func in (("eager", brightest_row), ("compiled", torch.compile(brightest_row))):
    index = func(images).item()
    print(f"{label:8s} index {index}, value {means[index]:.4f} (maximum {means.max():.4f})")
