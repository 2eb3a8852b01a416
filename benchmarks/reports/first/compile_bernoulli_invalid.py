# https://github.com/pytorch/pytorch/issues/185246, red on torch 2.13.0
# Inductor samples from probabilities above 1, which eager refuses.
import traceback

import torch


def sample():
    probs = torch.full((6,), 1.5, dtype=torch.float32)
    return torch.bernoulli(probs)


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
    plain = attempt("eager", sample)
    optimized = attempt("inductor", lambda: torch.compile(sample, backend="inductor")())
    if plain is None and optimized is not None:
        print("BUG: only eager rejects the probabilities")
