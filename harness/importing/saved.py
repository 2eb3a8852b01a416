"""Outputs that Polygraphy saved, as the golden of a draft."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import numpy as np

from harness.case.types import Case, Declared, Model, Tolerance
from harness.errors import UsageError, unknown
from harness.importing.polygraphy import Runner, Values, read_results, role_of
from harness.judge.compare import compare_outputs
from harness.text import counted, listed
from harness.wire.values import dtype_name

_NAMES_SHOWN = 3


@dataclass(frozen=True)
class Wanted:
    """What a command line says about saved outputs."""

    expect: Any = None
    """As `Session` takes it."""
    runner: str | None = None
    has_oracle: bool = False
    """The user picked one, so a folder's outputs are left alone."""
    tolerance: Tolerance = field(default_factory=Tolerance)
    say: Callable[[str], None] = lambda _: None


@dataclass(frozen=True)
class Saved:
    origin: str
    outputs: list[Values]

    def put_in(self, case: Case) -> Case:
        calls = tuple(replace(call, expect=outputs) for call, outputs in zip(case.calls, self.outputs, strict=True))
        return replace(case, calls=calls, origin=self.origin)


def found_in(folder: Path, role: str) -> list[Path]:
    return [path for path in sorted(folder.iterdir()) if not path.name.startswith(".") and role_of(path) == role]


def only(paths: Sequence[Path], role: str, advice: str) -> Path | None:
    if len(paths) > 1:
        raise UsageError(f"{listed(map(str, paths), 'and')} each hold saved {role}; choose with {advice}")
    return paths[0] if paths else None


def read_saved(path: Path, model: Model, feeds: list[Values], wanted: Wanted) -> Saved:
    """`feeds` are the inputs that the user gave. Outputs mean nothing beside any that are generated."""
    if not model.signature.outputs:
        raise UsageError(f"{path}: Polygraphy's outputs go with an ONNX model; give .npy or .npz files")
    for name in model.signature.inputs:
        if not all(isinstance(feed.get(name), np.ndarray | list) for feed in feeds):
            raise UsageError(
                f"{path} holds outputs, but the input {name!r} that gave them is missing; "
                "save it with `polygraphy run --save-inputs`, and pass that file as --input"
            )
    if role_of(path) == "inputs":
        raise UsageError(f"{path} holds Polygraphy's inputs, not its outputs; give it as --input")
    runners = _chosen(path, read_results(path), wanted.runner)
    first, *others = [_of_the_graph(path, runner, model, len(feeds)) for runner in runners]
    for other in others:
        for number, pair in enumerate(zip(first.iterations, other.iterations, strict=True), 1):
            if found := compare_outputs(*pair, wanted.tolerance):
                names = [_short(each.name, runners) for each in (first, other)]
                raise UsageError(
                    f"{path}: its runners disagree in iteration {number}; "
                    f"expected is {names[0]}'s answer, and actual is {names[1]}'s\n{found[0].message}\n"
                    f"Pick one with --runner {names[0]} or --runner {names[1]}, or allow for it with --atol or --rtol"
                )
    if inner := [name for name in runners[0].iterations[0] if name not in model.signature.outputs]:
        shown = ", ".join(inner[:_NAMES_SHOWN] + ["..."] * (len(inner) > _NAMES_SHOWN))
        wanted.say(f"left out {counted(len(inner), 'saved value')} that the model does not output: {shown}")
    origin = f"{path.absolute().name}, saved by Polygraphy's {_short(first.name, runners)}"
    agreeing = listed([_short(each.name, runners) for each in others], "and") if others else ""
    wanted.say(f"golden from {origin}" + (f", in agreement with {agreeing}" if others else ""))
    return Saved(origin, first.iterations)


def _short(name: str, runners: Sequence[Runner]) -> str:
    """Without the date that Polygraphy adds, where that leaves it the name of one runner."""
    short = re.sub(r"-\d\d/\d\d/\d\d-[\d:]+$", "", name)
    return short if sum(short in runner.name for runner in runners) == 1 else name


def _chosen(path: Path, runners: list[Runner], word: str | None) -> list[Runner]:
    if word is None:
        return runners
    found = [each for each in runners if each.name == word] or [each for each in runners if word in each.name]
    if not found:
        raise UsageError(f"{path}: " + unknown("runner", word, [_short(each.name, runners) for each in runners]))
    return found


def _of_the_graph(path: Path, runner: Runner, model: Model, count: int) -> Runner:
    if len(runner.iterations) != count:
        raise UsageError(
            f"{path} has {counted(len(runner.iterations), 'iteration')} of {runner.name}, and the inputs have {count}"
        )
    declared = model.signature.outputs
    for name in declared:
        if any(name not in outputs for outputs in runner.iterations):
            raise UsageError(
                f"{path} lacks the model's output {name!r}: it is another model's, or was saved with other outputs "
                "marked. Save it again, or take the golden from an oracle: name the model, and --input alone"
            )
    iterations = [{n: _typed(path, n, outputs[n], declared[n]) for n in declared} for outputs in runner.iterations]
    return replace(runner, iterations=iterations)


def _typed(path: Path, name: str, value: Any, declared: Declared) -> Any:
    if not isinstance(value, np.ndarray) or declared.dtype in (None, dtype_name(value)):
        return value
    if (declared.dtype, dtype_name(value)) == ("int64", "int32"):  # some engines have no int64
        return value.astype(np.int64)
    raise UsageError(f"{path}: the graph declares {name!r} as {declared.dtype}, and it is saved as {dtype_name(value)}")
