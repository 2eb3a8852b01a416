import numpy as np
import torch

reals = np.array([1.5, -1.5, 3.5, -0.75, 27.0, -27.0, np.nan], dtype=np.float32)
signed = np.array([-128, -90, -2, 0, 7, 90, 127], dtype=np.int8)
unsigned = np.array([0, 1, 3, 9, 200], dtype=np.uint8)

CASES = [
    ("fix", lambda a: np.fix(a), reals),
    ("cbrt", lambda a: np.cbrt(a), reals),
    ("clip int8", lambda a: np.clip(a, -1000, 1000), signed),
    ("clip uint8", lambda a: np.clip(a, -3, 6), unsigned),
    ("sign", lambda a: np.sign(a), reals),
    ("heaviside", lambda a: np.heaviside(a, np.float32(0.5)), reals),
]

print(torch.__version__, np.__version__)
for label, function, data in CASES:
    torch._dynamo.reset()
    wanted = function(data)
    got = torch.compile(function, backend="eager")(data)
    verdict = "same" if np.allclose(wanted, got, equal_nan=True) else "DIFFERENT"
    print(f"{label:11s} {verdict}\n  numpy    {wanted.tolist()}\n  compiled {got.tolist()}")
