# https://github.com/pytorch/pytorch/issues/147055, red on torch 2.13.0
# Scripting a function that returns an int or a list as Any hits an internal assertion.
from typing import Any

import torch


@torch.jit.script
def number_or_list(single: bool) -> Any:
    return 3 if single else list((4,))
