"""https://github.com/pytorch/pytorch/issues/183888"""

import sys

import torch


def windows(signal):
    doubled = signal + signal
    return doubled.unfold(1, 4, 2).abs_()


def attempt(fn):
    try:
        return True, fn(torch.linspace(-3, 3, 7).unsqueeze(0))
    except Exception as error:
        return False, f"{type(error).__name__}: {str(error).splitlines()[0]}"


eager_ran, eager = attempt(windows)
compiled_ran, compiled = attempt(torch.compile(windows, backend="inductor", fullgraph=True))
print("eager:   ", eager)
print("compiled:", compiled)

# status 0 means that the problem showed
sys.exit(0 if eager_ran and not compiled_ran else 1)
