"""Tensors that a model leaves as `torch.empty` made them. Old memory would pass for a random weight, and be stored."""

from __future__ import annotations

import contextlib
import re
from typing import Any

LEAVES_UNSET = r"\b(new_)?empty(_like|_strided)?\(|\bndarray\(|Tensor\((?![\[(])"
"""Source that may do so."""


def filling(source: str) -> contextlib.AbstractContextManager[Any]:
    """Within it such a tensor holds fixed numbers, which differ so that they hide no fault. It needs torch 2."""
    import torch

    if not (hasattr(torch, "compile") and re.search(LEAVES_UNSET, source)):
        return contextlib.nullcontext()
    from torch.utils._python_dispatch import TorchDispatchMode

    class Filling(TorchDispatchMode):  # type: ignore[misc]
        def __torch_dispatch__(self, op: Any, _: Any, args: Any = (), kwargs: Any = None) -> Any:
            made = op(*args, **kwargs or {})
            if "empty" in op.__name__ and "out" not in (kwargs or {}) and type(made) is torch.Tensor:
                with contextlib.suppress(RuntimeError):  # it is sparse or quantized, or its elements overlap
                    numbers = torch.arange(1.0, made.numel() + 1, device=made.device).sin().reshape(made.shape)
                    made.copy_(numbers if made.is_floating_point() else numbers > 0)
            return made

    return Filling()
