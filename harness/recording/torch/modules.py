"""Statements that build one of a script's modules: its constructor's call, and what was done to it afterwards."""

from __future__ import annotations

import functools
from typing import Any

import torch

from harness.backend_kit.literals import Source
from harness.backend_kit.torch_models import to_plain
from harness.recording.torch.constructors import MARK
from harness.recording.torch.values import PLAIN, CannotLift, assignment, attribute, fingerprint, is_ordinary

_OF_EVERY_MODULE = {
    *vars(torch.nn.Module()),
    MARK,
    "_compiled_call_impl",
    "_is_torch_compile",
    "_flat_weights",
    "_flat_weight_refs",
}
_HOOKS = {
    "_forward_hooks": "register_forward_hook",
    "_forward_pre_hooks": "register_forward_pre_hook",
    "_backward_hooks": "register_full_backward_hook",
    "_backward_pre_hooks": "register_full_backward_pre_hook",
}


def hooks_of(module: Any) -> dict[str, list[Any]]:
    tables = {key: each for key, each in vars(module).items() if isinstance(each, dict)}
    return {key: list(each.values()) for key, each in tables.items() if "_hooks" in key}


def hooking(lifter: Any, owner: str, module: Any, before: dict[str, list[Any]]) -> list[str]:
    """Statements that register the hooks which the module has gained."""
    lines = []
    for key, hooks in hooks_of(module).items():
        if len(hooks) != (count := len(before.get(key, ()))):
            is_old = key == "_backward_hooks" and not module._is_full_backward_hook
            kept = [getattr(hook, "__code__", None) for hook in (*hooks[:count], *before.get(key, ()))]
            if key not in _HOOKS or is_old or len(hooks) < count or kept[:count] != kept[count:]:
                raise CannotLift("a module's hooks")
            lines += [f"{owner}.{_HOOKS[key]}({lifter.spell(hook)})" for hook in hooks[count:]]
    return lines


def building(lifter: Any, name: str, module: Any, drawn: dict[str, Any] | None = None) -> list[str]:
    """They leave it in `name`. Random weights go to `drawn` if that is given, and its mode is then left alone."""
    lines = [f"{name} = {_constructor(lifter, module)}"]
    with torch.random.fork_rng([]), torch.inference_mode(False), torch.no_grad():
        try:
            fresh = [_rebuilt(lifter, module), _rebuilt(lifter, module)]
        except CannotLift:
            raise
        except Exception as error:
            raise CannotLift(f"a {type(module).__name__} cannot be built again") from error
        lines += _replaced(lifter, name, module, fresh)
        for call, applies in _as_a_whole(module, fresh[0], sets_mode=drawn is None).items():
            if applies:
                lines.append(f"{name}.{call}")
                fresh = [eval(f"module.{call}", {"module": each, "torch": torch}) for each in fresh]
        return lines + _Differences(lifter, name, fresh, drawn).of(module)


def _arguments(lifter: Any, module: Any) -> Any:
    found = lifter.recorder.torch_session.constructors.arguments(module)
    if found is None:
        raise CannotLift(f"a {type(module).__name__} that was not seen being built")
    return found


def _with_parts(function: Any, value: Any) -> Any:
    """`function` is applied to the modules in a constructor's argument."""
    if isinstance(value, torch.nn.Module):
        return function(value)
    if isinstance(value, dict) and any(isinstance(each, torch.nn.Module) for each in value.values()):
        return type(value)((key, _with_parts(function, item)) for key, item in value.items())
    return type(value)(_with_parts(function, item) for item in value) if type(value) in (list, tuple) else value


def _constructor(lifter: Any, module: Any) -> str:
    module = lifter.recorder.original(module)

    def spell(value: Any) -> str:
        return str(lifter.spell(_with_parts(lambda part: Source(_constructor(lifter, part)), value)))

    return str(lifter.call(lifter.spell(type(module)), *_arguments(lifter, module), spell))


def _rebuilt(lifter: Any, module: Any) -> Any:
    module = lifter.recorder.original(module)
    args, kwargs = _arguments(lifter, module)
    fresh = functools.partial(_with_parts, functools.partial(_rebuilt, lifter))
    return type(module)(*map(fresh, args), **{name: fresh(value) for name, value in kwargs.items()})


def _replaced(lifter: Any, name: str, module: Any, fresh: list[Any]) -> list[str]:
    """Submodules that were added or exchanged."""
    lines = []
    if set(fresh[0]._modules) - set(module._modules):
        raise CannotLift("a submodule was deleted")
    for key, part in module._modules.items():
        part, built = lifter.recorder.original(part), fresh[0]._modules.get(key)
        if part is not None and (type(part) is not type(built) or part.extra_repr() != built.extra_repr()):
            lines.append(assignment(name, key, _constructor(lifter, part)))
            for each in fresh:
                setattr(each, key, _rebuilt(lifter, part))
        if part is not None:
            lines += _replaced(lifter, attribute(name, key), part, [each._modules[key] for each in fresh])
    return lines


def _as_a_whole(module: Any, fresh: Any, sets_mode: bool) -> dict[str, bool]:
    def facts(each: Any) -> tuple[set[Any], set[bool], set[bool]]:
        tensors = [tensor for tensor in (*each.parameters(), *each.buffers()) if tensor.is_floating_point()]
        orders = {tensor.is_contiguous() for tensor in tensors if tensor.dim() == 4}
        return {tensor.dtype for tensor in tensors}, orders, {weight.requires_grad for weight in each.parameters()}

    (dtypes, orders, learning), usual = facts(module), facts(fresh)
    return {
        f"to({next(iter(dtypes), None)})": len(dtypes) == 1 and dtypes != usual[0],
        "to(memory_format=torch.channels_last)": False in orders - usual[1],
        "requires_grad_(False)": learning == {False} != usual[2],
        f"train({module.training})" if module.training else "eval()": sets_mode and module.training != fresh.training,
    }


class _Differences:
    """Between a module and two that were just built. Where those two differ, a tensor is random."""

    def __init__(self, lifter: Any, name: str, fresh: list[Any], drawn: dict[str, Any] | None) -> None:
        self._lifter, self._name, self._fresh, self._drawn = lifter, name, fresh, drawn
        self._stored = set(fresh[0].state_dict())
        self._seen: dict[int, tuple[str, Any]] = {}

    def of(self, module: Any, path: str = "") -> list[str]:
        module, owner, lines = self._lifter.recorder.original(module), attribute(self._name, path), []
        fresh, other = (each.get_submodule(path) for each in self._fresh)
        if self._drawn is None and module.training != fresh.training:
            lines.append(f"{owner}.training = {module.training}")
        lines += hooking(self._lifter, owner, module, hooks_of(fresh))
        if set(fresh._parameters) - set(module._parameters):
            raise CannotLift("a parameter was deleted")
        for key, value in {**attributes(module), **module._parameters, **module._buffers}.items():
            usual = getattr(fresh, key, None)
            if isinstance(value, torch.Tensor):
                lines += self._tensor(module, f"{path}.{key}".lstrip("."), usual, getattr(other, key, None))
            elif self._is_own_method(module, value):
                continue
            elif (key not in vars(fresh) and value is not None) or (is_data(value) and _differ(value, usual)):
                lines.append(assignment(owner, key, self._lifter.spell(value, key)))
        parts = {f"{path}.{key}".lstrip("."): part for key, part in module._modules.items() if part is not None}
        return lines + [line for inner, part in parts.items() for line in self.of(part, inner)]

    def _is_own_method(self, module: Any, value: Any) -> bool:
        """As after `model.forward = torch.compile(model.forward)`."""
        method = self._lifter.recorder.original(value)
        return method is not value and getattr(method, "__self__", None) is module

    def _tensor(self, module: Any, path: str, usual: Any, other: Any) -> list[str]:
        home, _, key = path.rpartition(".")
        tensor, owner, place = getattr(module, key), attribute(self._name, home), attribute(self._name, path)
        first, built = self._seen.setdefault(id(tensor), (place, usual))
        if first != place and built is not usual:
            return [assignment(owner, key, first)]
        is_alike = is_ordinary(usual) and is_ordinary(tensor) and _form(usual) == _form(tensor)
        if not is_alike:
            if key in module._buffers and not isinstance(usual, torch.Tensor):
                return [f'{owner}.register_buffer("{key}", {self._lifter.tensor(tensor)})']
            return [assignment(owner, key, self._lifter.tensor(tensor))]
        lines = [f"{place}.requires_grad_({tensor.requires_grad})"] * (tensor.requires_grad != usual.requires_grad)
        if self._drawn is not None and path in self._stored and _differ(usual, other):
            self._drawn[path] = to_plain(tensor)
        elif first == place and _differ(usual, tensor):
            lines.append(f"{place}.data.copy_({self._lifter.tensor(tensor.detach().contiguous())})")
        return lines


def _differ(one: Any, other: Any) -> bool:
    return bool(fingerprint(one) != fingerprint(other))


def _form(tensor: Any) -> tuple[Any, ...]:
    return type(tensor), tensor.dtype, tensor.shape, tensor.is_contiguous()


def attributes(module: Any) -> dict[str, Any]:
    return {key: value for key, value in vars(module).items() if key not in _OF_EVERY_MODULE and key[:2] != "__"}


def is_data(value: Any) -> bool:
    if type(value) in (list, tuple, dict, set):
        return all(map(is_data, value.values() if isinstance(value, dict) else value))
    return isinstance(value, (*PLAIN, torch.Tensor, torch.dtype))
