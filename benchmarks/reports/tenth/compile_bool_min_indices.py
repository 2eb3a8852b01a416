"""https://github.com/pytorch/pytorch/issues/184893"""

import torch

torch.manual_seed(0)


def column_min(mask):
    return mask.min(dim=0)


for rows in range(1, 6):
    mask = torch.randint(0, 2, (rows, 32), dtype=torch.bool)
    expected = column_min(mask).indices
    actual = torch.compile(column_min, backend="inductor")(mask).indices

    print(f"{rows} rows")
    print("  eager picks:   ", mask.gather(0, expected[None])[0].int().tolist())
    print("  compiled picks:", mask.gather(0, actual[None])[0].int().tolist())
    print("  PASS" if torch.equal(expected, actual) else "  FAIL")
