# https://github.com/pytorch/pytorch/issues/195665, red on torch 2.13.0
# Inductor builds an as_strided view larger than its storage, which eager refuses.
import torch


def running_sum(unused):
    tiny = torch.full((1, 2), 1.0)
    oversized = tiny.as_strided((64, 64, 3), (1, 64, 192))
    return oversized.cumsum(dim=1)


dummy = torch.randn(64, 1)

with torch.no_grad():
    try:
        running_sum(dummy)
        print("eager accepted the view")
    except RuntimeError as refusal:
        print("eager refused:", refusal)

    for trial in range(1, 4):
        torch._dynamo.reset()
        result = torch.compile(running_sum, backend="inductor")(dummy)
        largest = result.nan_to_num(0.0, 0.0, 0.0).abs().max().item()
        print(f"inductor, trial {trial}: shape {list(result.shape)}, largest value {largest:g}")
