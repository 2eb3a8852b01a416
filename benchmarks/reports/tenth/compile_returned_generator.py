"""https://github.com/pytorch/pytorch/issues/198190"""

import torch


def multiples(t):
    def produce():
        yield t * 2
        yield t * 3
        return "finished"

    return produce()


def drain(iterator):
    seen = [type(iterator).__name__]
    while True:
        try:
            seen.append(next(iterator).tolist())
        except StopIteration as stop:
            return [*seen, stop.value]


x = torch.ones(2)
print("eager:   ", drain(multiples(x)))
print("compiled:", drain(torch.compile(multiples, backend="eager")(x)))
