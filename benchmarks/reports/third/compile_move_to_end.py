# https://github.com/pytorch/pytorch/issues/198189, red on torch 2.13.0
# A compiled function's move_to_end leaves the caller's OrderedDict in its old order.
from collections import OrderedDict

import torch


def with_move(lru, t):
    lru.move_to_end("first")
    return t * 2


def with_reinsert(lru, t):
    lru["first"] = lru.pop("first")
    return t * 2


def order_after(step):
    lru = OrderedDict(first=1, second=2, third=3)
    step(lru, torch.ones(3))
    return list(lru)


for step in (with_move, with_reinsert):
    plain = order_after(step)
    traced = order_after(torch.compile(step, backend="eager", fullgraph=True))
    print(f"{step.__name__:14} {plain} {traced} {'ok' if plain == traced else 'WRONG'}")
