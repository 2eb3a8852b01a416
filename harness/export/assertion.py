"""The one assertion of an exported script, and what it prints when it fails."""

import re
from dataclasses import dataclass
from typing import Any

import numpy as np

from harness.backend_kit.literals import literal
from harness.backend_kit.scripts import Wrong
from harness.case import dtypes
from harness.case.types import Call, Tolerance
from harness.judge.compare import limits_for
from harness.judge.failure import Failure
from harness.models import spelling
from harness.wire.values import dtype_name

_UNKNOWN: Any = object()


@dataclass(frozen=True)
class Output:
    """The output that a script looks at: the first wrong one, or with none wrong, the first."""

    name: str
    expected: Any
    is_input: bool
    """It is an input, as it is after the call."""


def output_of(call: Call, failure: Failure) -> Output | None:
    expect = call.expect or {}
    if failure.outputs and failure.outputs[0] in failure.golden.keys() - expect.keys() - call.inputs_after.keys():
        return Output(failure.outputs[0], failure.golden[failure.outputs[0]], False)  # a value inside the graph
    for name in (*failure.outputs, *expect):
        if name in expect or name in call.inputs_after:
            return Output(name, (call.inputs_after | expect)[name], name not in expect)
    return None


def wrong_of(output: Output | None, failure: Failure) -> Wrong | None:
    if output is None or not failure.outputs:
        return None
    order = list(failure.returned) if isinstance(failure.returned, dict) else []
    return Wrong(failure.kind, order.index(output.name) if output.name in order else 0, output.expected, output.name)


def assertion(
    call: Call, failure: Failure, order: list[str] | None, tolerance: Tolerance, uses_numpy: bool = False
) -> list[str]:
    """`order` has the names of a list of `outputs`, and is None where that is what Python returned.

    A Python model that `uses_numpy` may return an array for a tensor.
    """
    output = output_of(call, failure)
    if output is None:
        return []
    if failure.kind == "outputs":
        return [_count(call, failure.returned, order)]
    if output.is_input:
        place, actual = f"inputs[{literal(output.name)}]", output.expected
    elif order is None:
        place, actual = _find(output.name, _UNKNOWN if failure.returned is None else failure.returned, call)
    else:
        place, actual = f"outputs[{order.index(output.name)}]", (failure.returned or {}).get(output.name, _UNKNOWN)
    expected, in_torch = output.expected, order is None
    if not isinstance(expected, np.ndarray):
        return [_on_plain_value(place, expected, failure.kind)]
    is_tensor = expected.ndim > 0 if actual is _UNKNOWN else isinstance(actual, np.ndarray)
    if in_torch and not is_tensor:  # a Python number stands for a tensor of no dimensions
        return [_on_plain_value(place, expected.tolist(), failure.kind)]
    name, place = dtype_name(expected), f"torch.as_tensor({place})" if in_torch and uses_numpy else place
    if failure.kind == "dtype":
        spelled = f"torch.{name}" if in_torch else "object" if name == "string" else name
        return [f"np.testing.assert_equal(str({place}.dtype), {literal(spelled)})"]
    if failure.kind == "shape":
        return [f"np.testing.assert_array_equal({place}.shape, {expected.shape})"]
    lines = [f"expected = {(spelling.with_torch if in_torch else spelling.with_numpy)(expected)}"]
    rtol, atol = limits_for(expected, tolerance) if dtypes.is_inexact(name) else (0, 0)
    extent = failure.extents.get(output.name)
    if tolerance.signed_zero and extent and extent[1] == 0:
        return [*lines, f"np.testing.assert_array_equal(np.signbit({place}), np.signbit(expected))"]
    if in_torch:
        nan = ", equal_nan=True" * bool(np.isnan(dtypes.widen(expected)).any())
        return [*lines, f"torch.testing.assert_close({place}, expected, rtol={rtol:g}, atol={atol:g}{nan})"]
    if dtypes.is_inexact(name):
        return [*lines, f"np.testing.assert_allclose({place}, expected, rtol={rtol:g}, atol={atol:g})"]
    return [*lines, f"np.testing.assert_array_equal({place}, expected)"]


def failure_words(kind: str, body: str) -> str:
    """A regex for what the last assertion of a script prints when it finds a failure of this kind."""
    if kind == "no-error":
        return "not raised"
    function = re.findall(r"\.testing\.(\w+)", body)[-1]
    if function == "assert_equal":
        return "Items are not equal|Mismatched elements" if kind == "value" else "Items are not equal"
    if kind != "value":
        return "Arrays are not equal"
    return "Mismatched elements|" + ("Scalars are not" if function == "assert_close" else "(location|values) mismatch")


def _count(call: Call, returned: Any, order: list[str] | None) -> str:
    names = list(call.expect or {})
    if order is None:
        tops = list(dict.fromkeys(name.partition(".")[0] for name in names))
        if isinstance(returned, dict):
            return f"np.testing.assert_equal(sorted(map(str, outputs)), {literal(sorted(tops))})"
        return f"np.testing.assert_equal(len(outputs) if isinstance(outputs, (list, tuple)) else 1, {len(tops)})"
    if len(order) != len(names):
        return f"np.testing.assert_equal(len(outputs), {len(names)})"
    return f"np.testing.assert_equal(sorted(value.name for value in model.graph.output), {literal(sorted(names))})"


def _on_plain_value(place: str, expected: Any, kind: str) -> str:
    if kind == "dtype":
        return f"np.testing.assert_equal(type({place}).__name__, {literal(type(expected).__name__)})"
    if kind == "shape" and isinstance(expected, list | tuple | dict):
        shapes = [list(np.shape(item)) for item in expected]
        return f"np.testing.assert_array_equal(str([list(np.shape(item)) for item in {place}]), {literal(str(shapes))})"
    if isinstance(expected, float):
        return f"np.testing.assert_allclose({place}, {literal(expected)}, rtol=1e-6)"
    return f"np.testing.assert_equal({place}, {spelling.with_numpy(expected)})"


def _find(name: str, returned: Any, call: Call) -> tuple[str, Any]:
    """The expression for an output in what Python returned, and its value. A call that raised leaves a guess."""
    is_alone = name == "0" and list(call.expect or {}) == ["0"]
    is_whole = isinstance((call.expect or {})[name], list | tuple | dict)
    if is_alone and (is_whole or not isinstance(returned, list | tuple | dict)):
        return "outputs", returned
    place, rest = "outputs", name
    while rest:
        if not isinstance(returned, list | tuple | dict):
            parts = (int(part) if part.isdecimal() else part for part in rest.split("."))
            return place + "".join(f"[{literal(part)}]" for part in parts), _UNKNOWN
        keys = returned if isinstance(returned, dict) else range(len(returned))
        key = next((key for key in keys if re.match(rf"{re.escape(str(key))}(\.|$)", rest)), _UNKNOWN)
        if key is _UNKNOWN:
            returned = _UNKNOWN
        else:
            place, returned, rest = f"{place}[{literal(key)}]", returned[key], rest[len(str(key)) + 1 :]
    return place, returned
