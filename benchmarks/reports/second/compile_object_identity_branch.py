# https://github.com/pytorch/pytorch/issues/196173, red on torch 2.13.0
# Dynamo reuses the branch of `a is b` that it traced, so the result and the updates are wrong.
from dataclasses import dataclass

import torch


@dataclass
class Counter:
    hits: int = 0


def step(first, second, x):
    if first is second:
        first.hits += 1
        return x + 1
    second.hits += 10
    return x - 1


def scenario(fn):
    a, b = Counter(), Counter()
    x = torch.tensor(5)
    distinct = fn(a, b, x)
    aliased = fn(a, a, x)
    return torch.stack([distinct, aliased]), (a.hits, b.hits)


expected, expected_hits = scenario(step)
actual, actual_hits = scenario(torch.compile(step, backend="eager", fullgraph=True))

print("eager:   ", expected, expected_hits)
print("compiled:", actual, actual_hits)
torch.testing.assert_close(actual, expected)
assert actual_hits == expected_hits
