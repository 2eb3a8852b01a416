import torch
import torch.nn.functional as F
from torch.export import Dim, export

device = "cuda" if torch.cuda.is_available() else "cpu"


class DownUp(torch.nn.Module):
    def forward(self, image, skip):
        half = F.interpolate(image, scale_factor=0.5, mode="bilinear")
        return F.interpolate(half, scale_factor=2.0, mode="bilinear") + skip


torch.manual_seed(0)
pair = tuple(torch.rand(1, 1, 32, 32, device=device) for _ in range(2))
side = Dim("side", min=16, max=64)
shapes = {"image": {2: side, 3: side}, "skip": {2: side, 3: side}}
print(export(DownUp().eval().to(device), pair, dynamic_shapes=shapes))
