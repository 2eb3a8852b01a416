"""A call's arguments as a case's inputs, and the statements that give those their strides, aliasing and marks."""

from __future__ import annotations

import collections
import itertools
import re
from typing import Any

import numpy as np
import torch

from harness.backend_kit.literals import Source, literal
from harness.backend_kit.torch_models import to_plain
from harness.recording.torch.lifting import Lifter
from harness.recording.torch.values import PLAIN, is_mutable, is_ordinary, items_of, storage_of, tensors_in

_LARGEST_STORAGE = 2**22
_SEES_STORAGE = r"as_strided|storage\(|\.set_\(|\.resize_"
"""These reach the elements that lie behind a view's last."""
_MARKS = {
    "_dynamo_weak_dynamic_indices": "torch._dynamo.maybe_mark_dynamic({}, {})",
    "_dynamo_static_indices": "torch._dynamo.mark_static({}, {})",
    "_dynamo_unbacked_indices": "torch._dynamo.decorators.mark_unbacked({}, {})",
    "_dynamo_strict_unbacked_indices": "torch._dynamo.decorators.mark_unbacked({}, {}, strict=True)",
}


class Arguments:
    def __init__(self, lifter: Lifter, named: dict[str, Any]) -> None:
        self._lifter = lifter
        self.inputs: dict[str, Any] = {}
        self.lines: list[str] = []
        self.variables: dict[str, Any] = {}
        """What each name stands for once the lines have run."""
        self.leaves: dict[str, Any] = {}
        """The tensors that collect gradients, by name. None stands for one that is not the script's own."""
        self.spelled: dict[int, str] = {}
        """By `id`, the source of each value that is neither an input nor a container of one."""
        self.names = {"torch", "model", "compiled", "out", "tangents"}
        self._tensors: dict[int, str] = {}
        self._later: list[str] = []
        self.sources: dict[str, str] = {}
        for name, value in named.items():
            first = next(key for key, each in named.items() if each is value)
            is_again = first != name and not (is_ordinary(value) or type(value) in PLAIN)
            self.sources[name] = self._shared(first) if is_again else self._source(name, value, is_top=True)
        groups = collections.defaultdict(list)
        for name in self._tensors.values():
            groups[storage_of(self.variables[name]) or name].append(name)
        for names in groups.values():
            self._lay_out(names)
        self.lines += [line for name in self._tensors.values() for line in _marks(name, self.variables[name])]
        self.inputs = {name: self.inputs[name] for name in [*self.variables, *self.inputs] if name in self.inputs}
        containers = [id(value) for value in named.values() if type(value) in (list, dict)]
        self.has_layout = bool(self.lines) or len(set(containers)) < len(containers)
        self.lines += self._later

    def new_name(self, hint: str) -> str:
        word = re.sub(r"\W+", "_", hint).strip("_")
        tries = (f"{word}{'_' * count}" for count in itertools.count())
        name = next(each for each in tries if each not in self.names and each not in self._lifter.variables)
        self.names.add(name)
        return name

    def add_input(self, hint: str, tensor: Any) -> str:
        name = self.new_name(hint)
        self.inputs[name] = to_plain(tensor)
        return name

    def name_of(self, tensor: Any) -> str | None:
        return self._tensors.get(id(tensor))

    def _shared(self, argument: str) -> str:
        """A name for an earlier argument, since its source would make a second object."""
        if not (source := self.sources[argument]).isidentifier():
            self.sources[argument] = self.new_name(argument)
            self._later.append(f"{self.sources[argument]} = {source}")
        return self.sources[argument]

    def _source(self, hint: str, value: Any, is_top: bool = False) -> str:
        if known := self._tensors.get(id(value)) or (is_ordinary(value) and self._lifter.name_of(value)):
            return known
        if is_ordinary(value):
            name = self._tensors[id(value)] = self.new_name(hint)
        elif is_top and type(value) in PLAIN:
            name = self.new_name(hint)
            self.inputs[name] = value
        elif type(value) is np.ndarray and value.dtype.kind in "bifc":
            name = self.add_input(hint, torch.from_numpy(value.copy()))
            self._later.append(f"{name} = {name}.numpy()")
        elif type(value) in (list, tuple, dict) and (type(value) is not tuple or any(tensors_in(value, ""))):
            parts = {key: Source(self._source(f"{hint}_{key}", item)) for key, item in items_of(value)}
            spelled = {Source(self._lifter.spell_or_keep(key)): part for key, part in parts.items()}
            source = literal(spelled if isinstance(value, dict) else type(value)(parts.values()))
            if not is_top:
                return source
            name = self.new_name(hint)
            self._later.append(f"{name} = {source}")
        else:
            source = self.spelled[id(value)] = self._lifter.spell_or_keep(value, hint)
            if not (is_top and is_mutable(value)) or source.isidentifier():
                return source
            name = self.new_name(hint)  # so that what a call does to it is seen
            self._later.append(f"{name} = {source}")
        self.variables[name] = value
        return name

    def _lay_out(self, names: list[str]) -> None:
        """For tensors in one storage. One input holds the memory, and the others are views of it."""
        tensors = {name: self.variables[name] for name in names}
        first = tensors[names[0]]
        size = _storage_bytes(first) // first.element_size()
        base = next((name for name, each in tensors.items() if _is_dense(each) and each.numel() == size), None)
        sees_storage = any(re.search(_SEES_STORAGE, text) for text in self._lifter.recorder.files.values())
        is_enough = _is_dense(first) and not first.storage_offset() and not sees_storage
        if len(names) == 1 and (not size or is_enough or size > _LARGEST_STORAGE):
            base = names[0]
        if base:
            whole = tensors.pop(base)
            self.inputs[base] = to_plain(whole)
            self.lines += _reordering(base, whole)
        else:
            whole = first.detach().as_strided([size], [1], 0)
            base = self.add_input(f"{names[0]}_storage", whole)
        is_derived = any(each.grad_fn for each in (whole, *tensors.values()))
        if is_derived:  # a leaf may not be changed in place, and these may
            leaf = self.new_name(f"{names[0]}_leaf")
            self.lines += [f"{leaf} = {base}.requires_grad_()", f"{base} = {leaf}.clone()"]
            if whole.requires_grad and whole.is_leaf:
                self.lines.pop()
            self.leaves[leaf] = whole if whole.requires_grad and whole.is_leaf else None
        else:
            self._as_leaf(base, whole)
        for name, each in tensors.items():
            memory = base + ".detach()" * (not each.grad_fn and (is_derived or whole.requires_grad))
            memory += f".reshape(-1).view({each.dtype})" * (each.dtype != whole.dtype)
            self.lines.append(
                f"{name} = {memory}.as_strided({list(each.shape)}, {list(each.stride())}, {each.storage_offset()})"
            )
            if not each.grad_fn:
                self._as_leaf(name, each)

    def _as_leaf(self, name: str, tensor: Any) -> None:
        if getattr(tensor, "is_conj", bool)():
            self.lines.append(f"{name} = {name}.conj().resolve_conj().conj()")
        if isinstance(tensor, torch.nn.Parameter):
            self.lines.append(f"{name} = torch.nn.Parameter({name}, requires_grad={tensor.requires_grad})")
        elif tensor.requires_grad:
            self.lines.append(f"{name}.requires_grad_()")
        if tensor.requires_grad:
            self.leaves[name] = tensor


def _storage_bytes(tensor: Any) -> int:
    if not tensor.numel():
        return 0
    storage = tensor.untyped_storage() if hasattr(tensor, "untyped_storage") else tensor.storage()
    return int(storage.size() * storage.element_size())


def _order(tensor: Any) -> list[int]:
    return sorted(range(tensor.dim()), key=lambda axis: -tensor.stride(axis))


def _is_dense(tensor: Any) -> bool:
    """Whether its strides are those of a new tensor with its axes in some order."""
    order = _order(tensor)
    usual = torch.empty([tensor.shape[axis] for axis in order], device="meta").stride()
    return bool(usual == tuple(tensor.stride(axis) for axis in order))


def _reordering(name: str, tensor: Any) -> list[str]:
    order = _order(tensor)
    if order == sorted(order) or not tensor.numel():
        return []
    if order == [0, 2, 3, 1] and not tensor.is_contiguous():
        return [f"{name} = {name}.contiguous(memory_format=torch.channels_last)"]
    if order == [1, 0] and not tensor.is_contiguous():
        return [f"{name} = {name}.t().contiguous().t()"]
    back = [order.index(axis) for axis in range(len(order))]
    return [f"{name} = {name}.permute({order}).clone(memory_format=torch.contiguous_format).permute({back})"]


def _marks(name: str, tensor: Any) -> list[str]:
    ranges = {each.dim: each for each in getattr(tensor, "_dynamo_dynamic_range", ())}
    lines = [form.format(name, axis) for key, form in _MARKS.items() for axis in sorted(getattr(tensor, key, ()))]
    for axis in sorted(getattr(tensor, "_dynamo_dynamic_indices", ())):
        bounds = {end: getattr(ranges.get(axis), end, None) for end in ("min", "max")}
        more = "".join(f", {end}={size}" for end, size in bounds.items() if size is not None)
        lines.append(f"torch._dynamo.mark_dynamic({name}, {axis}{more})")
    return lines


def as_inputs(named: dict[str, Any], is_exact: bool = True) -> dict[str, Any] | None:
    """The same with arrays for tensors, if a case can hold it with no code. A tuple of numbers reads back as a list."""

    def fits(value: Any) -> bool:
        if type(value) not in (list, tuple, dict):
            return type(value) in PLAIN or is_ordinary(value)
        has_words = not isinstance(value, dict) or all(isinstance(key, str) for key in value)
        keeps_type = not is_exact or type(value) is not tuple or any(tensors_in(value, ""))
        return has_words and keeps_type and all(fits(item) for _, item in items_of(value))

    return dict(to_plain(named)) if fits(named) else None
