"""https://github.com/pytorch/pytorch/issues/133847"""

import torch


def fold_phase(phase: torch.Tensor) -> torch.Tensor:
    folded = phase.clone()
    folded %= 2 * torch.pi
    folded -= (folded > torch.pi) * 2 * torch.pi
    return folded


scripted = torch.jit.script(fold_phase)
phase = torch.linspace(-7, -3, 10)

print("input:   ", phase)
print("eager:   ", fold_phase(phase))
print("scripted:", scripted(phase))
