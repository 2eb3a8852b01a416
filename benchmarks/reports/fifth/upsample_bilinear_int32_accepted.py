import torch


def enlarge(image):
    return torch.ops.aten.upsample_bilinear2d(image, [16, 15], False, None, None)


torch.manual_seed(0)
image = torch.randn(1, 3, 1, 8).to(torch.int32)

try:
    enlarge(image)
    print("eager accepted the input")
except NotImplementedError as error:
    print("eager refused:", error)

print("compiled returned shape", torch.compile(enlarge)(image).shape)
