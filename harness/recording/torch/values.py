"""Tensors and library objects as Python source, and what a case can compare of a value."""

from __future__ import annotations

import collections
import contextlib
import dataclasses
import functools
import keyword
import sys
from collections.abc import Iterator, Mapping
from typing import Any, Dict, Tuple

import numpy as np
import torch

from harness.backend_kit.literals import literal
from harness.backend_kit.torch_models import to_plain
from harness.recording.handed import digest_of

PLAIN = (type(None), bool, int, float, str)
ITERATORS = (zip, enumerate, map, filter, *map(type, (iter([]), iter(()), iter(range(0)), iter({}), reversed([]))))
_LISTED = 256
_HOMES = ("", ".nn", ".nn.functional", ".linalg", ".fft", ".special", ".Tensor", ".autograd", ".func", ".optim")
Traits = Dict[Tuple[str, str], Any]
"""Values, each by its name and its expression."""
_DEEPEST = 6


class CannotLift(Exception):
    """A value has no source."""


def is_ordinary(value: Any) -> bool:
    """A tensor that an array can stand for."""
    if type(value) not in (torch.Tensor, torch.nn.Parameter):
        return False
    is_special = value.is_quantized or getattr(value, "is_nested", False) or value.device.type == "meta"
    return value.layout == torch.strided and not is_special


def is_mutable(value: Any) -> bool:
    """A container or a record, which a call may change."""
    return isinstance(value, (dict, list, set, collections.deque, *ITERATORS)) or _is_record(value)


def _is_record(value: Any) -> bool:
    return dataclasses.is_dataclass(type(value)) and hasattr(value, "__dict__") and not callable(value)


def storage_of(tensor: Any) -> int:
    """0 if it shares memory with nothing."""
    if not is_ordinary(tensor) or not tensor.numel():
        return 0
    return int(tensor.data_ptr() - tensor.storage_offset() * tensor.element_size())


def tensors_in(value: Any, path: str) -> Iterator[tuple[str, Any]]:
    """Each with the expression that gives it."""
    if isinstance(value, torch.Tensor):
        yield path, value
    for key, item in items_of(value):
        yield from tensors_in(item, f"{path}[{literal(key)}]")


def items_of(value: Any) -> list[tuple[Any, Any]]:
    if isinstance(value, Mapping):
        return list(value.items())
    return list(enumerate(value)) if isinstance(value, (list, tuple)) else []


def attribute(owner: str, path: str) -> str:
    for name in filter(None, path.split(".")):
        is_word = name.isidentifier() and not keyword.iskeyword(name)
        owner = f"{owner}.{name}" if is_word else f"getattr({owner}, {literal(name)})"
    return owner


def assignment(owner: str, name: str, value: str) -> str:
    return f"{owner}.{name} = {value}" if name.isidentifier() else f"setattr({owner}, {literal(name)}, {value})"


def tensor_source(tensor: Any) -> str | None:
    """Of its values alone. None if there are too many to list."""
    shape, dtype, flat = list(tensor.shape), f"dtype={tensor.dtype}", tensor.detach().reshape(-1)
    wide = flat.float() if flat.is_floating_point() and flat.element_size() < 4 else flat
    if len(flat) != 1 and bool((wide == wide[:1]).all()) and (len(flat) > 4 or not len(flat)):
        return f"torch.full({shape}, {literal(wide[0].item() if len(flat) else 0)}, {dtype})"
    if len(flat) > 4 and not wide.is_complex() and torch.equal(wide.double(), torch.arange(len(flat)).double()):
        return f"torch.arange({len(flat)}, {dtype}).reshape({shape})"
    if len(flat) > _LISTED:
        return None
    numbers = [float(str(each)) for each in wide.numpy()] if wide.dtype == torch.float32 else wide.tolist()
    return f"torch.tensor({literal(np.array(numbers, object).reshape(shape).tolist())}, {dtype})"


def library_name(value: Any) -> tuple[str, str] | None:
    """The module to import, and the dotted name that then gives the value."""
    if isinstance(value, (torch._ops.OpOverload, torch._ops.OpOverloadPacket)):
        return "torch", f"torch.ops.{value}"
    name, module = getattr(value, "__name__", ""), getattr(value, "__module__", None)
    short = name.rpartition("linalg_")[2].rpartition("fft_")[2].rpartition("special_")[2]
    tries = [("torch", f"torch{home}.{each}") for each in (name, short) for home in _HOMES]
    if module and module != "__main__":
        public = module.lstrip("_") if module.lstrip("_") in sys.modules else module
        tries += [(each, f"{each}.{getattr(value, '__qualname__', name)}") for each in (public, module)]
    for home, dotted in tries:
        with contextlib.suppress(AttributeError, KeyError):
            if functools.reduce(getattr, dotted.split(".")[1:], sys.modules[dotted.partition(".")[0]]) is value:
                return home, dotted
    return None


def comparable(source: str, value: Any, depth: int = 0) -> str:
    """An expression for what `source` gives, made only of tensors, plain values and builtin containers."""
    if isinstance(value, (*PLAIN, np.ndarray, np.generic)) or is_ordinary(value):
        return source
    if isinstance(value, torch.Tensor):
        if value.device.type == "meta":
            return f"list({source}.shape)"
        way = "dequantize" if value.is_quantized else "unbind" if value.is_nested else "to_dense"
        return source if way == "to_dense" and value.layout == torch.strided else f"{source}.{way}()"
    if isinstance(value, (Mapping, list, tuple)) and depth < _DEEPEST:
        if not all(isinstance(key, PLAIN) for key, _ in items_of(value)):
            return comparable(f"list({source}.items())", items_of(value), depth + 1)
        plain = {key: f"{source}[{literal(key)}]" for key, _ in items_of(value)}
        parts = {key: comparable(plain[key], item, depth + 1) for key, item in items_of(value)}
        return source if parts == plain else f"{{{', '.join(f'{literal(k)}: {v}' for k, v in parts.items())}}}"
    if isinstance(value, (set, frozenset)):
        return f"sorted(map(repr, {source}))"
    if isinstance(value, (torch.dtype, torch.device, complex, bytes, slice, range, type)):
        return f"repr({source})"
    if isinstance(value, collections.deque):
        return comparable(f"list({source})", list(value), depth + 1)
    if isinstance(value, Iterator):
        return f"list({source})"
    if hasattr(value, "__dict__") and not callable(value) and depth < _DEEPEST:
        fields = comparable(f"vars({source})", vars(value), depth + 1)
        return source if dataclasses.is_dataclass(value) and fields == f"vars({source})" else fields
    return f"type({source}).__name__"


def traits_of(source: str, value: Any, depth: int = 0) -> Traits:
    """What a script can see of a value, and a comparison of its elements does not."""
    found: Traits = {(f"type of {source}", f"type({source}).__name__"): type(value).__name__}
    if isinstance(value, torch.Tensor):
        found[f"{source}.layout", f"str({source}.layout)"] = str(value.layout)
        own = {name: each for name, each in vars(value).items() if isinstance(each, PLAIN) and name[0] != "_"}
        found.update({(f"{source}.{n}", f"getattr({source}, {literal(n)}, None)"): each for n, each in own.items()})
    elif isinstance(value, (Mapping, list, tuple)) and depth < _DEEPEST:
        if isinstance(value, Mapping) and all(isinstance(key, PLAIN) for key in value):
            found[f"order of {source}", f"list(map(str, {source}))"] = list(map(str, value))
        for key, item in items_of(value):
            found.update(traits_of(f"{source}[{literal(key)}]", item, depth + 1) if isinstance(key, PLAIN) else {})
    return found


def fingerprint(value: Any, depth: int = 0) -> Any:
    """Equal for a value that has not changed."""
    if is_ordinary(value):
        return digest_of(to_plain(value))
    if isinstance(value, np.ndarray):
        return digest_of(value)
    if isinstance(value, (Mapping, list, tuple)) and depth < _DEEPEST:
        return [(repr(key), fingerprint(item, depth + 1)) for key, item in items_of(value)]
    if (isinstance(value, collections.deque) or _is_record(value)) and depth < _DEEPEST:
        return fingerprint(vars(value) if _is_record(value) else list(value), depth + 1)
    if isinstance(value, ITERATORS) and depth < _DEEPEST:
        return fingerprint(value.__reduce__()[1:], depth + 1)
    return repr(value) if isinstance(value, (*PLAIN, set, torch.dtype)) else id(value)
