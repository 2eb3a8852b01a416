import torch
import torch.nn.functional as F


def features(image, kernel, offset):
    resized = F.interpolate(image, scale_factor=(1.5, 1.25), mode="bilinear", align_corners=False)
    filtered = F.conv2d(resized[:, :, 1:7, 1:8], kernel, offset, padding=1)
    return filtered, F.max_pool2d(filtered, 3, stride=1, padding=1)


def above_pooled_mean(image, kernel, offset):
    filtered, pooled = features(image, kernel, offset)
    return filtered > pooled.mean(dim=(2, 3), keepdim=True)


def select(image, kernel, offset, keep):
    filtered, pooled = features(image, kernel, offset)
    return torch.where(keep, filtered, pooled)


def forward_backward(func, tensors, keep):
    leaves = [t.clone().requires_grad_() for t in tensors]
    out = func(*leaves, keep)
    out.sum().backward()
    return [out.detach()] + [leaf.grad for leaf in leaves]


torch.manual_seed(0)
tensors = [torch.randn(2, 3, 6, 8), torch.randn(4, 3, 3, 3), torch.randn(4)]
keep = above_pooled_mean(*tensors)

eager = forward_backward(select, tensors, keep)
compiled = forward_backward(torch.compile(select, backend="inductor"), tensors, keep)

for label, a, b in zip(("forward", "image grad", "kernel grad", "offset grad"), eager, compiled, strict=True):
    print(f"{label}: max diff {(a - b).abs().max().item()}")
