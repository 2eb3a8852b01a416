"""Is this part of a torch model's graph a known bug?

The bug's case is cut down in the same way, and the two must then have the same operators, with the same dtypes and
switches, and the same special values among their operands, such as a NaN. A switch that only one has is turned off, and
that one must still fail. As for an open bug in an ONNX kernel, an unknown bug that has all of this in common with a
known one is taken for it.
"""

import ast
import contextlib
import functools
import re
import time
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from harness.case import dtypes
from harness.case.types import ANSWER_KINDS, Call, Case
from harness.errors import HarnessError
from harness.execute import oracles
from harness.execute.executor import Executor
from harness.judge.failure import Failure
from harness.known.bugs import Known
from harness.known.checks import Differs, failing_here
from harness.known.identify import Identity
from harness.models.kinds import kind_of
from harness.models.python import EAGER
from harness.models.torch.graph import TorchGraph
from harness.shrink.failing import FailingTarget
from harness.shrink.torch_case import smallest_part
from harness.shrink.torch_nodes import graph_of
from harness.wire.values import dtype_name, map_arrays

EVIDENCE = "both come down to the same operators, dtypes and switches"
# These only move or make values for the operator at fault.
_PLAIN = re.compile(
    r"view|reshape|flatten|(un)?squeeze|permute|transpose|t|expand|contiguous|clone|detach|alias|lift_fresh_copy|to"
    r"|slice|select|(new_)?(zeros|ones|full|empty)(_like)?"
)
_CALLED_AS = {"interpolate": "upsample"}
_SHORT_FOR = {"floor_divide": ("div", {"rounding_mode='floor'"}), "true_divide": ("div", set())}
_USUAL = {"device", "layout", "pin_memory", "dtype"}
_ARITHMETIC = {"add", "sub", "rsub", "mul", "div", "neg", "copy"}
"""Where these alone fail on plain numbers, the cause is in what the graph does not show, such as a size or an alias."""


class Use(NamedTuple):
    """One node of a graph."""

    operator: str
    dtypes: frozenset[str]
    """Of its operands and its result."""
    switches: frozenset[str]
    """The keywords that it is given, and the arguments that are words, such as `True` or `"floor"`."""
    special: frozenset[str]

    @property
    def unswitched(self) -> "Use":
        return self._replace(switches=frozenset())


def identify_part(part: FailingTarget, bugs: Sequence[Known], deadline: float) -> Identity:
    """`part` is as `smallest_part` gives it. A bug is named only if no other fits as well."""
    own, fitting, ruled_out = uses_in(part.executor, part.case), [], dict[Known, str]()
    names = {plain(each.operator) for each in own}
    if all(each.operator in _ARITHMETIC and not (each.switches or each.special & {"NaN", "inf"}) for each in own):
        return Identity()
    for known in (each for each in bugs if _may_fail_like(each, part.failure) and _may_call(each.case, names)):
        try:
            if {each.unswitched for each in own} <= {each.unswitched for each in uses_in(part.executor, known.ready)}:
                _check(part, own, known, deadline)
                fitting.append(known)
        except Differs as reason:
            ruled_out[known] = str(reason)
        if time.monotonic() > deadline:  # one that was not tried to the end might fit too
            return Identity()
    fitting = [each for each in fitting if "variant" not in each.case.tags] or fitting
    if len({each.case.id for each in fitting}) != 1:
        return Identity(ruled_out=ruled_out)
    return Identity(fitting[0], evidence=(EVIDENCE,), ruled_out=ruled_out)


def _check(part: FailingTarget, own: list[Use], known: Known, deadline: float) -> None:
    if not (small := smallest_part(failing_here(part, known), deadline)):
        raise Differs("no graph of its case was seen to show it")
    if small.failure.kind != part.failure.kind:
        raise Differs("the two come down to another symptom")
    theirs = uses_in(part.executor, small.case)
    if {each.unswitched for each in theirs} != {each.unswitched for each in own}:
        raise Differs("the two come down to other operators, dtypes or special values")
    for one, extra in [(part, _switched(own) - _switched(theirs)), (small, _switched(theirs) - _switched(own))]:
        if extra and not _still_fails(one, _without_switches(one.case, extra)):
            raise Differs(f"only one of the two needs a switch of {' or '.join(sorted({name for name, _ in extra}))}")
    if _has_zeros(small.case) and not _has_zeros(part.case) and not _still_fails(small, _without_zeros(small.case)):
        raise Differs("it needs a zero")
    if (needs := _needs(small.case)) != _needs(part.case):
        raise Differs(f"only one of the two needs {' or '.join(sorted(needs ^ _needs(part.case)))}")


def _has_zeros(case: Case) -> bool:
    return any(not dtypes.widen(each).all() for call in case.calls for each in call.inputs.values())


def _without_zeros(case: Case) -> Iterator[Case]:
    """A float stays nearer to zero than the others. An integer becomes 1 or else 2, as all the others may be 1."""

    def without(whole: int, array: Any) -> Any:
        size = abs(dtypes.widen(array))
        other = size[size > 0].min(initial=1) / 2 / whole if dtypes.is_inexact(dtype_name(array)) else whole
        return np.where(size == 0, np.full_like(array, other), array)

    for change in (functools.partial(without, whole) for whole in (1, 2)):
        yield replace(case, calls=tuple(Call(map_arrays(change, call.inputs)) for call in case.calls))


def _switched(uses: list[Use]) -> set[tuple[str, str]]:
    return {(use.operator, switch) for use in uses for switch in use.switches}


def _without_switches(case: Case, unwanted: set[tuple[str, str]]) -> list[Case]:
    """Empty if one cannot be turned off: it is a word in the place of an argument, or part of the operator's name."""
    tree, left = ast.parse(case.model.text or ""), set(unwanted)
    for call in (each for each in ast.walk(tree) if isinstance(each, ast.Call)):
        name = re.sub(r"torch\.ops\.\w+\._*(\w+?)_*\.\w+", r"\1", ast.unparse(call.func))
        for switch, given in _switches(call).items():
            if (name, switch) in unwanted and (isinstance(given, ast.keyword) or given.value is True):
                left.discard((name, switch))
                if isinstance(given, ast.keyword):
                    call.keywords.remove(given)
                else:
                    given.value = False
    return [] if left else [replace(case, model=replace(case.model, text=ast.unparse(tree)))]


def _still_fails(small: FailingTarget, cases: Iterable[Case]) -> bool:
    runs = ((case, run) for case in cases for run in oracles.ask_again(small.executor, case, [EAGER]))
    return any(small.shows(small.run_past_rounding(oracles.with_answer(case, run))) for case, run in runs)


def _needs(case: Case) -> set[str]:
    found = {"gradients": kind_of(case.model).takes_gradients(case.model), "several calls": len(case.calls) > 1}
    return {what for what, is_needed in found.items() if is_needed}


def plain(name: str) -> str:
    """`nn.AvgPool2d` and `F.avg_pool2d` are one operator."""
    return name.replace("_", "").lower()


def _may_fail_like(known: Known, failure: Failure) -> bool:
    """A part's wrong dtype or shape may be a wrong value by the end of the case."""
    is_answer = known.is_wrong_answer and failure.kind in ANSWER_KINDS and failure.step in known.target.names
    return is_answer or known.fits(failure)


def _may_call(case: Case, names: set[str]) -> bool:
    """By its source, since an export of each case would take minutes."""
    called = [_CALLED_AS.get(each, each) for each in map(plain, kind_of(case.model).operators(case.model))]
    return any(name in each or (each in name and len(each) > 3) for name in names for each in called)


def uses_in(executor: Executor, case: Case, with_plain: bool = False) -> list[Use]:
    """Empty if the model cannot be exported."""
    with contextlib.suppress(HarnessError):
        return [each for each in _uses(graph_of(executor, case)) if with_plain or not _PLAIN.fullmatch(each.operator)]
    return []


def _uses(whole: TorchGraph) -> Iterator[Use]:
    graph = whole.graph
    for index, node in enumerate(graph.nodes):
        if not (name := whole.operator(index)):
            continue
        operands = [graph.values[edge] for edge in node.uses if edge in graph.values]
        result = [graph.values[edge] for edge in node.makes if edge in graph.values]
        call = next(each for each in ast.walk(ast.parse(whole.code(index))) if isinstance(each, ast.Call))
        name, implied = _SHORT_FOR.get(name.strip("_"), (name.strip("_"), set()))
        yield Use(
            name,
            frozenset(map(dtype_name, [*operands, *result])),
            frozenset([*implied, *_switches(call)]),
            frozenset(what for each in operands for what in _special(each)),
        )


def _switches(call: ast.Call) -> dict[str, ast.Constant | ast.keyword]:
    """`False` is most often the default, which one model spells and another leaves out."""
    given = {place: each for place, each in enumerate(call.args) if isinstance(each, ast.Constant)}
    words = {
        f"{place}={each.value!r}": each
        for place, each in given.items()
        if each.value is True or isinstance(each.value, str)
    }
    named = (each for each in call.keywords if each.arg not in _USUAL)
    return {**words, **{ast.unparse(each) if "'" in ast.unparse(each) else str(each.arg): each for each in named}}


def _special(array: Any) -> list[str]:
    wide = dtypes.widen(array)
    found = {
        "empty": not array.size,
        "scalar": not array.ndim,
        "NaN": np.isnan(wide).any(),
        "inf": np.isinf(wide).any(),
    }
    return [what for what, is_there in found.items() if is_there]
