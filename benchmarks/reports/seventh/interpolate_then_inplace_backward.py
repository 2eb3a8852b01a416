import traceback

import torch
import torch.nn.functional as F


def preprocess(image, center, spread):
    thumbnail = F.interpolate(image[:, :32, :32].unsqueeze(0), size=(16, 16), mode="bilinear", align_corners=False)
    image.sub_(center).div_(spread)
    return thumbnail, image


def attempt(label, func):
    print(f"\n--- {label} ---")

    leaf = torch.randn(1, 3, 64, 64, requires_grad=True)
    image = (leaf * 1.0).squeeze(0)[:, :64, :64]
    center = torch.randn(3, 1, 1, requires_grad=True)
    spread = (torch.rand(3, 1, 1) + 0.5).requires_grad_()

    try:
        thumbnail, normalized = func(image, center, spread)
        (thumbnail.sum() + normalized.sum()).backward()
        print("PASS")
    except Exception:
        print("FAIL")
        traceback.print_exc()


attempt("eager", preprocess)
attempt("compiled", torch.compile(preprocess))
