"""From what a backend did to each way in which it failed."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from harness.case import patterns
from harness.case.types import KINDS, Call, Case, Declared, Tolerance
from harness.judge.compare import Mismatch, as_tensor, compare_names, compare_outputs, compare_type, compare_value
from harness.judge.costs import Ratio
from harness.judge.networks import compare_network
from harness.text import counted
from harness.wire.events import Computed, Returned
from harness.wire.values import name_outputs

_MISMATCHES_SHOWN = 2


@dataclass(frozen=True)
class Failure:
    """One exception, crash or unmet assertion, or one wrong output of one call. `summarize` makes one of several."""

    kind: str
    step: str
    stage: str | None
    message: str
    """What a person reads."""
    text: str = ""
    """What a symptom's `message` is searched in."""
    outputs: tuple[str, ...] = ()
    """The outputs that are wrong in this way."""
    picture: dict[str, Any] | None = None
    extents: dict[str, tuple[int, float] | None] = field(default_factory=dict)
    internal: bool = False
    """An assertion inside the backend."""
    from_harness: bool = False
    """A fallback, or `has_ops` not met: the harness's finding, not something that the backend raised."""
    refusal: str = ""
    """The words in which the backend says that it lacks a feature."""
    library: str | None = None
    """For a crash: the native library in which the processor stopped."""
    call: int | None = None
    """From 0, if it came to calls."""
    position: int = 0
    """Of the step in its chain, which may use one backend twice."""
    needs_engine: bool = False
    """Outside the harness, only an engine that is run shows it."""
    ratio: Ratio | None = None
    """For a cost that is over its limit."""
    returned: Any = field(default=None, compare=False, repr=False)
    """For a mismatch: what that call gave, or what an engine says of its outputs."""
    answer: dict[str, Any] = field(default_factory=dict, compare=False, repr=False)
    """The same by the golden's names. An output of an engine that was not run is a `Declared`."""
    golden: dict[str, Any] = field(default_factory=dict, compare=False, repr=False)

    @property
    def is_not_done(self) -> bool:
        return self.from_harness and self.text.startswith("NotDone")

    @property
    def is_refusal_at_load(self) -> bool:
        return bool(self.refusal) and self.call is None and self.stage != "run"


@dataclass
class Observation:
    """What one step did."""

    step: str
    calls: list[Returned | Failure] = field(default_factory=list)
    stopped: Failure | None = None
    """What ended it early, outside any call or by ending the process."""
    built: dict[str, Any] | None = None
    computed: list[Computed] = field(default_factory=list)
    """For each call, if the step made a network that the harness can compute."""
    builder: str = ""
    """What made an engine of that network."""
    named: bool = True
    """False where the outputs are a Python structure, still to be named."""
    unmet: list[Failure] = field(default_factory=list)
    """The case's assertions about the backend's work, after which it went on."""


def find_failures(case: Case, seen: Observation) -> list[Failure]:
    """The case's tensors must be ready."""
    failures = list(seen.unmet)
    results = [None] * len(case.calls) if seen.built is not None else seen.calls
    for index, (call, result) in enumerate(zip(case.calls, results, strict=seen.stopped is None)):
        prefix = f"call {index + 1} of {len(case.calls)}: " if len(case.calls) > 1 else ""
        found = list(_of_call(case, call, result, seen))
        if seen.computed and call.raises is None:
            found = _with_network(case, call, seen, seen.computed[index], found)
        failures += [replace(failure, message=prefix + failure.message, call=index) for failure in found]
    if seen.stopped and (seen.calls or not all(_satisfies(call, seen.stopped) for call in case.calls)):
        failures.append(seen.stopped)
    return failures


def network_gap(case: Case, seen: Observation) -> str:
    """Why some value of the step's network was not compared, if it made one."""
    pairs = zip(case.calls, seen.computed, strict=False)
    gaps = (compare_network(call, computed, case.tolerance).gap for call, computed in pairs)
    return next(filter(None, gaps), "")


def _with_network(case: Case, call: Call, seen: Observation, computed: Computed, found: list[Failure]) -> list[Failure]:
    """`found` is how the engine failed. A fault that is in the network is told the same way with a GPU and without."""
    mismatches, gap = compare_network(call, computed, case.tolerance)
    returned = seen.built if seen.named else None
    own = [_failure(each, seen.step, "convert", returned, computed.outputs, call) for each in mismatches]
    if computed.rejection:
        text = f"the network cannot run with these inputs: {computed.rejection}"
        own = [Failure("error", seen.step, "check", text, text)]
    own = [replace(failure, needs_engine=True) for failure in own]
    if seen.built is not None:
        told = {name for failure in found for name in failure.outputs}
        if any(failure.kind == "outputs" for failure in found) or (found and computed.rejection):
            return found
        return found + [failure for failure in own if not told & set(failure.outputs)]
    if computed.rejection and found:
        return own
    return [_placed(replace(failure, needs_engine=True), own, gap, case.tolerance, seen.builder) for failure in found]


def _placed(failure: Failure, of_network: list[Failure], gap: str, tolerance: Tolerance, builder: str) -> Failure:
    """A failure of an engine that ran is the network's own, or else its builder's."""
    own = next((each for each in of_network if each.outputs == failure.outputs), None)
    if own and (name := own.outputs[0]) in failure.answer:
        if not compare_value(name, own.answer[name], failure.answer[name], tolerance):
            return own
        evidence = "is wrong in another way"
    elif gap or (of_network and not failure.outputs):
        return failure
    else:
        evidence = "is right here"
    hint = f"the converter's network, computed on the CPU, {evidence}, so this points at {builder} itself"
    return replace(failure, message=f"{failure.message}\n{hint}")


def _of_call(case: Case, call: Call, result: Returned | Failure | None, seen: Observation) -> Iterator[Failure]:
    if isinstance(result, Failure):
        if not _satisfies(call, result):
            wanted = f"\nexpected an exception that matches {call.raises!r}" if call.raises else ""
            yield replace(result, message=result.message + wanted)
    elif call.raises is None:
        yield from _mismatches(case, call, result, seen)
    elif result is not None:
        message = f"returned normally; expected an exception that matches {call.raises!r}"
        yield Failure("no-error", seen.step, "run", message)


def _satisfies(call: Call, failure: Failure) -> bool:
    """A missing feature does only where those are the very words that the case asks for."""
    if failure.kind != "error" or failure.internal or failure.from_harness or call.raises is None:
        return False
    found = patterns.find(call.raises, failure.text)
    return found is not None and (failure.refusal in found or patterns.search(call.raises, failure.refusal))


def outputs_of(result: Returned, seen: Observation, expected: dict[str, Any]) -> dict[str, Any]:
    if seen.named:
        return dict(result.outputs)
    whole = [name for name, value in expected.items() if isinstance(value, list | tuple | dict)]
    if whole == list(expected) == ["0"] and isinstance(result.outputs, list | tuple | dict):
        return {"0": result.outputs}
    return name_outputs(result.outputs, whole)


def _mismatches(case: Case, call: Call, result: Returned | None, seen: Observation) -> list[Failure]:
    if call.expect is None:  # a comparison, or a cost that is measured, needs no golden
        return []
    if result is None:
        built = seen.built or {}
        found = _compare_built(call.expect, built)
        answer = {
            name: Declared(dtype, tuple("any" if size < 0 else size for size in shape))
            for name, (dtype, shape) in built.items()
        }
    else:
        answer = outputs_of(result, seen, call.expect)
        found = compare_outputs(call.expect, answer, case.tolerance)
        for name, expected in call.inputs_after.items():
            after = result.after.get(name, call.inputs[name])
            changed = compare_value(name, expected, after, case.tolerance)
            found += [replace(item, message=f"after the call, the input {item.message}") for item in changed]
            answer.setdefault(name, after)
    golden = call.inputs_after | call.expect
    answer |= {n: as_tensor(answer[n], golden[n]) for n in answer if found and isinstance(golden.get(n), np.ndarray)}
    stage, returned = ("build", seen.built) if result is None else ("run", result.outputs)
    return [_failure(item, seen.step, stage, returned, answer, call) for item in found]


def _failure(item: Mismatch, step: str, stage: str, returned: Any, answer: dict[str, Any], call: Call) -> Failure:
    return Failure(
        item.kind,
        step,
        stage,
        item.message,
        outputs=(item.output,),
        picture=item.picture,
        extents={item.output: item.extent},
        returned=returned,
        answer=answer,
        golden=call.inputs_after | (call.expect or {}),
    )


def _compare_built(expect: dict[str, Any], built: dict[str, Any]) -> list[Mismatch]:
    found = compare_names(expect, built)
    for name, expected in expect.items():
        if name in built and isinstance(expected, np.ndarray):
            found += compare_type(name, expected, *built[name])
        elif name in built:
            found.append(Mismatch("dtype", name, f"{name!r} is a tensor, expected {type(expected).__name__}"))
    return found


def summarize(failures: Sequence[Failure]) -> Failure | None:
    """The first failure of the first kind that applies, with the other outputs that are wrong in the same way."""
    first = min(failures, key=lambda failure: KINDS.index(failure.kind), default=None)
    if first is None or len(failures) == 1:
        return first
    alike = [failure for failure in failures if failure.kind == first.kind] if first.outputs else [first]
    lines = [failure.message for failure in alike[:_MISMATCHES_SHOWN]]
    if len(failures) > len(lines):
        lines.append(f"and {counted(len(failures) - len(lines), 'more failure')}")
    return replace(
        first,
        message="\n".join(lines),
        outputs=tuple(dict.fromkeys(name for failure in alike for name in failure.outputs)),
        extents={name: extent for failure in reversed(alike) for name, extent in failure.extents.items()},
    )
