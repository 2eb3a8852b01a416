"""https://github.com/pytorch/pytorch/issues/48325"""

import torch
from torch import Tensor, nn


class StepCounter(nn.Module):
    """Keeps one counter per parameter, like an optimizer does."""

    state: dict[Tensor, dict[str, Tensor]]

    def __init__(self, params: list[Tensor]):
        super().__init__()
        self.state = {p: {"count": torch.tensor(0.0)} for p in params}

    @torch.jit.export
    def reset(self, params: list[Tensor]):
        self.state.clear()
        for p in params:
            self.state[p] = {"count": torch.tensor(0.0)}

    @torch.jit.export
    def tick(self, param: Tensor) -> float:
        entry = self.state[param]
        entry["count"] += 1
        return float(entry["count"])


def counts(counter, params):
    counter.reset(params)
    return [counter.tick(p) for p in params]


weights = [torch.rand(2), torch.rand(3), torch.rand(4)]
eager = counts(StepCounter(weights), weights)
scripted = counts(torch.jit.script(StepCounter(weights)), weights)
print("eager   :", eager)
print("scripted:", scripted)
assert eager == scripted, "the parameters share one counter"
