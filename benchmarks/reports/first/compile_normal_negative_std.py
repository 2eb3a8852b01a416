# https://github.com/pytorch/pytorch/issues/185248, red on torch 2.13.0
# Inductor samples with a negative standard deviation, which eager refuses.
import traceback

import torch


def draw():
    centre = torch.zeros((5,), dtype=torch.float32)
    spread = torch.full((5,), -2.0, dtype=torch.float32)
    return torch.normal(centre, spread)


def attempt(name, fn):
    torch.manual_seed(1)
    try:
        result = fn()
    except Exception:
        print(name, "raised")
        print(traceback.format_exc())
        return None
    print(name, "gave", result)
    return result


if __name__ == "__main__":
    print(torch.__version__)
    plain = attempt("eager", draw)
    optimized = attempt("inductor", lambda: torch.compile(draw, backend="inductor")())
    if plain is None and optimized is not None:
        print("BUG: only eager rejects the standard deviation")
