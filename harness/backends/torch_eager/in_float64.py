"""A torch model in float64, and with noise in its inputs and weights, to tell what rounding costs."""

from __future__ import annotations

import functools
from typing import Any, Callable

import numpy as np
import torch

from harness.api import CannotJudge, Job
from harness.backend_kit import torch_models
from harness.backend_kit.rounding import Noise, is_float, measure
from harness.backend_kit.torch_child import in_a_child
from harness.wire.values import dtype_name, leaves, map_arrays, name_outputs


def rounding(job: Job) -> dict[str, Any]:
    if job.model.kind != "torch":
        raise CannotJudge("only a model of one process is run in float64")
    model = torch_models.load(job)

    drawn = set[bytes]()

    def answer(change: Callable[[Any], Any]) -> tuple[dict[str, Any], bytes]:
        if isinstance(model, torch.nn.Module):
            model._apply(lambda tensor: change(tensor) if is_float(_dtype(tensor)) else tensor)
        call = job.torch_runner(model, model)
        returned = [call(_each_float(change, inputs)) for inputs in job.calls][-1]
        return dict(_each_float(_for_numpy, name_outputs(returned))), torch.get_rng_state().numpy().tobytes()

    def run(change: Callable[[Any], Any]) -> dict[str, Any]:
        """What one run leaves behind would otherwise pass for the rounding of the next."""
        if (found := in_a_child(functools.partial(answer, change))) is None:
            raise CannotJudge("the model does not run with these floats")
        drawn.add(found[1])
        if len(drawn) > 1:
            raise CannotJudge("the model draws other random numbers in float64")
        return dict(found[0])

    def with_noise(noise: Noise | None) -> dict[str, Any]:
        def noisy(tensor: Any) -> Any:
            moved = noise.added_to(tensor.detach().double().numpy(), _dtype(tensor)) if noise else tensor
            return torch.as_tensor(moved).to(tensor.dtype)

        return run(noisy)

    # A change of dtype copies each tensor, so one buffer is then no longer a view of another.
    if isinstance(model, torch.nn.Module) and _bits(run(torch.Tensor.clone)) != _bits(with_noise(None)):
        raise CannotJudge("the model gives another answer once its tensors are copied")
    torch.set_default_dtype(torch.float64)
    with _Widening():
        exact = run(torch.Tensor.double)
    torch.set_default_dtype(torch.float32)
    return measure(exact, with_noise, job.options)


class _Widening(torch.overrides.TorchFunctionMode):  # type: ignore[misc]
    """Models cast to float32 for a softmax or a norm. Here that would make operands differ in dtype."""

    def __torch_function__(self, function: Any, _: Any, args: Any = (), kwargs: Any = None) -> Any:
        def wide(value: Any) -> Any:
            return torch.float64 if isinstance(value, torch.dtype) and value.is_floating_point else value

        if function is torch.Tensor.view:  # of other bits, as a bfloat16 input arrives
            return function(*args, **kwargs or {})
        if function in (torch.Tensor.float, torch.Tensor.half, torch.Tensor.bfloat16):
            function = torch.Tensor.double
        return function(*map(wide, args), **{name: wide(value) for name, value in (kwargs or {}).items()})


def _bits(outputs: dict[str, Any]) -> list[bytes]:
    return [each.tobytes() for each in leaves(outputs).values() if isinstance(each, np.ndarray)]


def _for_numpy(tensor: Any) -> Any:
    return tensor.float() if tensor.dtype == torch.bfloat16 else tensor


def _dtype(tensor: Any) -> str:
    return str(tensor.dtype).replace("torch.", "")


def _each_float(change: Callable[[Any], Any], value: Any) -> Any:
    def changed(array: Any) -> Any:
        return torch_models.to_plain(change(torch_models.to_tensor(array))) if is_float(dtype_name(array)) else array

    return map_arrays(changed, value)
