"""How an operator of a known case differs from the one that was found in another model."""

from collections.abc import Iterator
from typing import Any

from harness.case import dtypes
from harness.known.operators import UNORDERED, Operator, Tensor

NON_CONSTANT, EMPTY = "a non-constant operand", "an empty tensor"
_NEUTRAL = {"pads": 0, "output_padding": 0, "dilations": 1, "strides": 1}


def likeness(known: Operator, found: Operator) -> float:
    """From 0 to 1. It ranks matches and rules none out, since a bug often needs less than its case has."""
    traits = list(_traits(known, found))
    return sum(weight for weight, same in traits if same) / sum(weight for weight, _ in traits)


def _traits(known: Operator, found: Operator) -> Iterator[tuple[float, bool]]:
    yield 2, known.version == found.version
    yield 2, [each is None for each in known.inputs] == [each is None for each in found.inputs]
    yield 1, len(known.makes) == len(found.makes)
    for name in known.attributes | found.attributes:
        yield 2, known.attributes.get(name) == found.attributes.get(name)
        yield 1, (name in known.stated) == (name in found.stated)  # a backend may have the default wrong
    for one, other in zip([known.output, *known.inputs], [found.output, *found.inputs], strict=False):
        if one and other:
            yield 3, one.dtype == other.dtype
            yield 1, one.is_constant == other.is_constant
            yield 1, _form(one) == _form(other)
            yield 0.5, one.shape == other.shape
            yield 1, one.values == other.values
            yield 2, None in (one.holds, other.holds) or one.holds == other.holds


def _form(tensor: Tensor) -> list[str] | None:
    """The shape without its sizes."""
    return (
        None if tensor.shape is None else ["free" if not isinstance(n, int) else str(min(n, 2)) for n in tensor.shape]
    )


def other_switches(known: Operator, found: Operator) -> dict[str, Any]:
    """`found`'s value for each mode or flag in which the two differ, or None where it leaves the attribute out.

    Other axes and sizes are ignored, since they fit only their own model's shapes.
    """
    names = [name for name in known.attributes | found.attributes if name not in ("axis", "epsilon")]
    pairs = {name: (known.attributes.get(name), found.attributes.get(name)) for name in names}
    lacking = [name for name, (one, other) in pairs.items() if _has_effect(name, one) and not _has_effect(name, other)]
    lacking += [name for name in ("start", "end") if known.attributes.get(name) and not found.attributes.get(name)]
    changed = {name: other for name, (one, other) in pairs.items() if one != other and _is_switch(one, other)}
    return changed | dict.fromkeys(lacking)


def _is_switch(one: Any, other: Any) -> bool:
    value = other if one is None else one
    if isinstance(value, tuple):
        return any(isinstance(item, str) for item in value)
    return not isinstance(value, int) or {one, other} <= {0, 1, None}


def _has_effect(name: str, value: Any) -> bool:
    return name in _NEUTRAL and isinstance(value, tuple) and set(value) != {_NEUTRAL[name]}


def other_dtypes(known: Operator, found: Operator) -> dict[int, tuple[str, str]]:
    """For each input whose dtypes are both known and differ: the two."""
    pairs = enumerate(zip(known.inputs, found.inputs, strict=False))
    return {n: (a.dtype, b.dtype) for n, (a, b) in pairs if a and b and a.dtype and b.dtype and a.dtype != b.dtype}


def has_like_operands(known: Operator, found: Operator) -> bool:
    """Whether the dtypes agree, and each constant has one value in both or several in both, as a scale may."""
    constants = [(a, b) for _, a, b in _fed(known, found) if a.values and b.values]
    return not other_dtypes(known, found) and all(
        (len(a.values or ()) > 1) == (len(b.values or ()) > 1) for a, b in constants
    )


def is_swapped(known: Operator, found: Operator) -> bool:
    """Whether the constant operand of an Add, or the like, is on the other side."""
    one, other = ([bool(each and each.is_constant) for each in operator.inputs] for operator in (known, found))
    return known.type in UNORDERED and one != other and one == other[::-1]


def _aligned(known: Operator, found: Operator) -> tuple[Tensor | None, ...]:
    return found.inputs[::-1] if is_swapped(known, found) else found.inputs


def _fed(known: Operator, found: Operator) -> Iterator[tuple[str, Tensor, Tensor]]:
    """The operands that are a constant or a graph input in both: the known case's edge, and the two tensors."""
    own, others = ([each if _is_fed(each) else None for each in t] for t in (known.inputs, _aligned(known, found)))
    if known.type in UNORDERED and [not each for each in own] == [not each for each in others[::-1]] != [
        not each for each in others
    ]:
        others.reverse()
    yield from ((edge, a, b) for edge, a, b in zip(known.uses, own, others, strict=False) if a and b)


def _is_fed(tensor: Tensor | None) -> bool:
    return tensor is not None and (tensor.is_constant or tensor.holds is not None)


def other_values(known: Operator, found: Operator) -> Iterator[tuple[str, str]]:
    """Each graph input or float constant of the known case, with each special value that `found`'s lacks."""
    for edge, one, other in _fed(known, found):
        if one.holds and other.holds is not None and (not one.is_constant or dtypes.is_inexact(one.dtype or "")):
            yield from ((edge, value) for value in sorted(one.holds - other.holds))


def other_constants(known: Operator, found: Operator) -> list[str]:
    """The edges that are constant for one and given at each call for the other."""
    return [edge for edge, one, other in _fed(known, found) if one.is_constant != other.is_constant]


def other_exponent(known: Operator, found: Operator) -> tuple[Any, ...] | None:
    """`found`'s exponent, if it differs. It is the one constant that rewrites look at, to find a square or a root."""
    if len(known.inputs) != 2 or len(found.inputs) != 2:
        return None
    one, other = (last.values if each.type == "Pow" and (last := each.inputs[-1]) else None for each in (known, found))
    return other if one and other and len(other) == 1 and one != other else None


def widening_constants(known: Operator, found: Operator) -> list[str]:
    """The case's constants of one element that have more axes than the other operand, if none of `found`'s has."""

    def widening(operator: Operator) -> list[tuple[str, Tensor]]:
        ranks = [len(each.shape) for each in operator.inputs if each and each.shape is not None]
        if not len(ranks) == len(operator.inputs) == 2:
            return []
        pairs = zip(operator.uses, operator.inputs, ranks, reversed(ranks), strict=False)
        return [(edge, one) for edge, one, own, other in pairs if one and one.is_constant and own > other]

    return [] if widening(found) else [edge for edge, one in widening(known) if len(one.values or ()) == 1]


def differences(known: Operator, found: Operator) -> list[str]:
    """What the known case's operator has and `found` lacks, in words."""
    words = [f"{one}, not {other}" for one, other in list(other_dtypes(known, found).values())[:1]]
    for name in other_switches(known, found):
        value = known.attributes.get(name)
        words.append(f"no {name}" if value is None else f"{name}={list(value) if isinstance(value, tuple) else value}")
    for one, other in zip(known.inputs[1:], _aligned(known, found)[1:], strict=False):
        if one and other and other.is_constant and not one.is_constant:
            words.append(NON_CONSTANT)
    words += ["the operands in the other order"] * is_swapped(known, found)
    words += ["another exponent"] * bool(other_exponent(known, found))
    if _has_empty(known) and not _has_empty(found):
        words.append(EMPTY)
    return words


def _has_empty(operator: Operator) -> bool:
    return any(tensor and 0 in (tensor.shape or ()) for tensor in (operator.output, *operator.inputs))
