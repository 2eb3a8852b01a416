# https://github.com/pytorch/pytorch/issues/196212, red on torch 2.13.0
# Dynamo cannot trace iter() on a reversed list that is passed in.
import torch


def take_two(items, t):
    alias = iter(items)
    assert alias is items
    tens = next(alias)
    ones = next(items)
    return t + tens * 10 + ones


t = torch.tensor(100)
want = take_two(reversed([2, 4, 6]), t)
optimized = torch.compile(take_two, backend="eager", fullgraph=True)
got = optimized(reversed([2, 4, 6]), t)
torch.testing.assert_close(got, want)
