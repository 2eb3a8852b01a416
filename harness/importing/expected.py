"""The user's own outputs as the golden of a draft: arrays in files or in memory, or what Polygraphy saved."""

import os
from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from harness.case import dtypes, golden
from harness.case.tensors import Fill
from harness.case.types import Case, Declared, Model
from harness.errors import UsageError, unknown
from harness.execute import oracles
from harness.execute.executor import Executor
from harness.format.calls import like
from harness.importing import in_memory, polygraphy
from harness.importing.given import ARRAY_SUFFIXES, Generated, Inputs, by_place, name_and_source, own_name, read_arrays
from harness.importing.saved import Wanted, read_saved
from harness.judge.compare import compare_outputs
from harness.models.kinds import kind_of
from harness.text import counted, listed
from harness.wire.values import dtype_name, value_dtype

Part = tuple[str, str, dict[str, Any]]
"""What to call a source of arrays, the name that a lone one has there, and the arrays. A lone one has the empty key."""


def specs_of(expect: Any) -> list[str] | None:
    """As `--expect` takes them. None for arrays in memory."""
    given = expect if isinstance(expect, list | tuple) else [expect]
    return list(map(os.fspath, given)) if all(isinstance(each, str | os.PathLike) for each in given) else None


def reader(
    executor: Executor, expect: Any, model: Model, feeds: list[Inputs], wanted: Wanted
) -> Callable[[Case], Case]:
    """Reads `expect`, and gives the function that puts it in a draft. `feeds` are the inputs that the user gave."""
    specs = specs_of(expect)
    if specs and len(specs) == 1 and _is_polygraphy_s(path := Path(specs[0])):
        return read_saved(path, model, feeds, wanted).put_in
    if wanted.runner is not None:
        raise UsageError("--runner chooses among outputs that Polygraphy saved, and --expect gives arrays")
    parts = [_in_memory(expect)] if specs is None else list(map(_in_a_file, specs))
    origin = listed([label for label, _, _ in parts], "and")
    if len(feeds) > 1:
        raise UsageError(f"{origin}: those are the outputs of one call, and the inputs make {len(feeds)}")

    def put_in(case: Case) -> Case:
        _refuse_made_up_inputs(case, feeds[0], origin)
        if kind_of(case.model).is_code:
            case = _with_python_outputs(executor, case, parts, origin, wanted.say)
        else:
            case = _expecting(case, _fitted(case, parts, _declared(case), origin, wanted.say))
        wanted.say(f"golden from {origin}")
        return replace(case, origin=origin)

    return put_in


def _is_polygraphy_s(path: Path) -> bool:
    is_named_so = path.suffix.lower() == ".json" or path.is_dir()
    return is_named_so or (path.suffix.lower() not in ARRAY_SUFFIXES and bool(polygraphy.role_of(path)))


def _in_a_file(spec: str) -> Part:
    name, source = name_and_source(spec)
    path = Path(source)
    if not path.exists():
        raise UsageError(f"--expect {spec}: {path} does not exist")
    if path.suffix.lower() not in ARRAY_SUFFIXES:
        raise UsageError(f"--expect {spec}: expected .npy, .npz or .pb files, or one file of Polygraphy's outputs")
    arrays = read_arrays(path)
    if name and len(arrays) > 1:
        raise UsageError(f"--expect {spec}: {path} holds {len(arrays)} arrays, which have names of their own")
    return path.name, own_name(path), {name: next(iter(arrays.values()))} if name else arrays


def _in_memory(expect: Any) -> Part:
    if isinstance(expect, list | tuple):
        expect = {f"arr_{place}": each for place, each in enumerate(expect)}
    [arrays] = in_memory.calls_of(expect if isinstance(expect, Mapping) else {"": expect})
    return "the arrays given as `expect`", "", {str(name): np.asarray(each) for name, each in arrays.items()}


def _refuse_made_up_inputs(case: Case, feed: Inputs, origin: str) -> None:
    for name in case.calls[0].inputs:
        if name not in feed or isinstance(feed[name], Fill | Generated):
            raise UsageError(
                f"{origin}: the input {name!r} that gave those outputs is missing; pass it, as in --input {name}=x.npy"
            )


def _expecting(case: Case, outputs: dict[str, Any]) -> Case:
    return replace(case, calls=(replace(case.calls[0], expect=outputs),))


def _declared(case: Case) -> dict[str, Declared]:
    """The graph's outputs, with the sizes that the inputs settle."""
    signature, inputs = case.model.signature, case.calls[0].inputs
    pairs = (zip(kind.shape or (), like(inputs[n]).shape or (), strict=False) for n, kind in signature.inputs.items())
    sizes: dict[Any, Any] = {symbol: size for pair in pairs for symbol, size in pair if isinstance(symbol, str)}
    return {
        name: Declared(kind.dtype, kind.shape and tuple(sizes.get(size, size) for size in kind.shape))
        for name, kind in signature.outputs.items()
    }


def _with_python_outputs(
    executor: Executor, case: Case, parts: list[Part], origin: str, say: Callable[[str], None]
) -> Case:
    """Python declares no outputs, so its oracle is asked for their names and types, and for its weights."""
    kind = kind_of(case.model)
    run = oracles.ask(executor, golden.with_tensors(case), kind.runner)
    own = (run.outputs[0] or {}) if run.outputs else {}
    is_tested = any(kind.runner.name in target.names for target in case.targets)
    if not own:
        say(f"warning: {kind.runner_title} cannot run the model: {(run.refusal or '').splitlines()[0][:200]}")
        keys = [key for _, _, arrays in parts for key in arrays]
        own = dict.fromkeys(key.removeprefix("arr_") or "0" for key in keys)
    outputs = _fitted(case, parts, {n: Declared() if is_tested else like(v) for n, v in own.items()}, origin, say)
    differences = compare_outputs(outputs, own, case.tolerance) if run.outputs else []
    if differences and run.weights:
        raise UsageError(
            f"{origin}: {kind.runner_title} does not give those outputs, and the model's weights are random, "
            "so they were probably other weights; have the model load its own from a checkpoint"
        )
    if differences and not is_tested:
        say(f"warning: {kind.runner_title} does not give those outputs: {differences[0].message.splitlines()[0]}")
    return replace(_expecting(case, outputs), weights=run.weights)


def _fitted(
    case: Case, parts: list[Part], declared: dict[str, Declared], origin: str, say: Callable[[str], None]
) -> dict[str, Any]:
    """Each output of the model, by its own name and in its own dtype."""
    names, found = list(declared), dict[str, Any]()
    for label, hint, arrays in parts:
        # An archive may hold the inputs too, which must not be taken for outputs.
        arrays = {key: each for key, each in arrays.items() if key in declared or key not in case.calls[0].inputs}
        for key, array in by_place(arrays, names).items():
            name = key if key in declared else hint if not key and hint in declared else None
            if name is None and len(names) == len(arrays) == 1:
                [name] = names
            if name is None:
                advice = f"the model has {counted(len(names), 'output')}; say which, as in --expect {names[0]}={label}"
                raise UsageError(f"{label}: " + (unknown("output", key, names) if key else advice))
            if name in found:
                raise UsageError(f"{label}: the output {name!r} is given twice")
            found[name] = _typed(label, name, array, declared[name], say)
    if missing := [repr(name) for name in names if name not in found]:
        raise UsageError(f"{origin}: nothing is given for the model's output {listed(missing, 'or')}")
    return {name: found[name] for name in names}


def _typed(label: str, name: str, array: Any, declared: Declared, say: Callable[[str], None]) -> Any:
    """numpy computes in 64 bits by default, and cannot save bfloat16. So a wider dtype stands for the model's."""
    saved, wanted = dtype_name(array), declared.dtype or dtype_name(array)
    if saved != wanted and "string" not in (saved, wanted) and (array.dtype.kind == "c") == ("complex" in wanted):
        with np.errstate(all="ignore"):
            cast = array.astype(value_dtype(wanted))
        is_wider = dtypes.is_inexact(saved) and dtypes.is_inexact(wanted) and array.itemsize > cast.itemsize
        if is_wider or (not dtypes.is_inexact(saved) and np.array_equal(dtypes.widen(cast), array)):
            say(f"{label}: {name!r} is saved as {saved}, and is taken as {wanted}, which the model gives")
            array = cast
    if misfit := declared.misfit(dtype_name(array), array.shape):
        raise UsageError(f"{label}: the model gives {name!r} {misfit}")
    return array
