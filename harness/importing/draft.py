"""A case from a model file and inputs, still without its golden."""

import shlex
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from harness import catalog
from harness.case import golden, limits
from harness.case.discover import locate
from harness.case.types import Call, Case, Step, Target
from harness.errors import UsageError
from harness.execute.executor import Executor
from harness.format.calls import fits_the_limit, generated_bytes
from harness.importing import expected, in_memory, polygraphy, saved
from harness.importing.given import calls_in, read_inputs
from harness.importing.named import model_named
from harness.importing.sizes import with_calls
from harness.models.kind import Given
from harness.models.kinds import kind_of
from harness.text import listed


def drafts(
    executor: Executor,
    path: Any,
    targets: Sequence[Target],
    inputs: Any,
    sizes: dict[str, Any],
    settings: dict[str, Any],
    wanted: saved.Wanted | None = None,
    follow: bool = False,
) -> Iterator[Case]:
    """The case, and in case no oracle can run that, the same with larger symbolic sizes.

    `path` may be a model in memory, and `inputs` values in place of what `--input` takes.
    """
    wanted, is_named = wanted or saved.Wanted(), isinstance(path, Path)
    specs, values = (inputs, None) if are_specs(inputs) else ([], in_memory.calls_of(inputs))
    folders = [Path(spec) for spec in specs if _holds_data_sets(Path(spec))]
    specs, outputs = [spec for spec in specs if Path(spec) not in folders], wanted.expect
    folders = [each for folder in folders for each in _data_sets_in(folder) or [folder]]
    if is_named and path.is_dir():
        home, (path, own) = path, _model_and_data_sets(path)
        folders = folders if inputs else own  # what the user gives comes before what the folder holds
        if not folders and not inputs:
            specs, outputs = _polygraphy_files(home, wanted)
    if folders and specs:
        raise UsageError(f"--input {specs[0]}: {folders[0]} has inputs of its own")
    if outputs is not None and folders:
        raise UsageError(f"--expect: {folders[0]} has inputs and outputs of its own")
    if wanted.runner is not None and outputs is None:
        raise UsageError("--runner chooses among outputs that Polygraphy saved, and there are none; give --expect")
    if follow and not is_named:
        raise UsageError("a model in memory has no file to follow")
    model = model_named(path, targets, follow, bool(executor.settings.python)) if is_named else in_memory.model_of(path)
    for key in settings:
        if key not in kind_of(model).keys or model.text is None:
            raise UsageError(f"--{key.replace('_', '-')} has no meaning for this model")
    model = replace(model, settings=model.settings | settings)
    for target in targets:
        if not target.steps[0].backend.can_take(model.kind):
            name, label = target.steps[0].name, target.label
            exporters = [
                b.name
                for b in catalog.backends()
                if b.can_take(model.kind) and target.steps[0].backend.can_take(b.gives or "")
            ]
            advice = f"; export it first, as in {exporters[0]}+{label}" if exporters else ""
            raise UsageError(f"{name} cannot take a model of kind {model.kind!r}{advice}")
    case = Case(locate(path if is_named else Path("model")), "", model, (), tuple(targets))
    kind = kind_of(model)
    given = Given(values or read_inputs(specs, kind.input_names(model)), folders, {})
    put_in = None if outputs is None else expected.reader(executor, outputs, model, given.inputs, wanted)

    def task(partial: Case, step: Step, name: str) -> Any:
        """A Python model's inputs are made while its other inputs are looked for."""
        _refuse_too_much(partial.calls)
        return executor.task(golden.with_tensors(partial), step, name)

    for number, draft in enumerate(with_calls(replace(case, tolerance=wanted.tolerance), given, sizes, task)):
        if number and not fits_the_limit(draft.calls):  # the larger sizes are our own idea
            return
        _refuse_too_much(draft.calls)
        yield put_in(draft) if put_in else draft


def _holds_data_sets(path: Path) -> bool:
    return path.is_dir() and not polygraphy.role_of(path) and (any(path.glob("*.pb")) or not calls_in(path))


def _data_sets_in(folder: Path) -> list[Path]:
    return sorted(folder.glob("test_data_set_*"), key=lambda path: (len(path.name), path.name))


def are_specs(inputs: Any) -> bool:
    return isinstance(inputs, list | tuple) and all(isinstance(each, str) for each in inputs)


def _refuse_too_much(calls: Sequence[Call]) -> None:
    if not fits_the_limit(calls):
        name, value = max((pair for call in calls for pair in call.inputs.items()), key=lambda p: generated_bytes(p[1]))
        raise UsageError(
            f"the inputs to generate are over the limit of {limits.GENERATED_BYTES >> 30} GiB and {limits.TENSOR_RANK} "
            f"axes: {name!r} would be {value.dtype}{list(value.shape)}; give smaller sizes, or a file with --input"
        )


def _polygraphy_files(folder: Path, wanted: saved.Wanted) -> tuple[list[str], Any]:
    """A folder's saved inputs, as `--input` would name them, and its saved outputs."""
    polygraphy.refuse_damaged(folder)
    inputs = saved.only(saved.found_in(folder, "inputs"), "inputs", "--input FILE --expect FILE")
    outputs = wanted.expect
    if outputs is None and not wanted.has_oracle:
        outputs = saved.only(saved.found_in(folder, "outputs"), "outputs", "--expect FILE")
    models = sorted(folder.glob("*.onnx"))
    if outputs is not None and len(models) > 1:
        raise UsageError(_several(folder, models))
    return [str(inputs)] if inputs else [], outputs


def _several(folder: Path, models: list[Path]) -> str:
    words = [str(models[0])]
    for flag, role in [("--input", "inputs"), ("--expect", "outputs")]:
        words += [word for file in saved.found_in(folder, role)[:1] for word in (flag, str(file))]
    return f"{folder} holds {listed([each.name for each in models], 'and')}; name one, as in: {shlex.join(words)}"


def _model_and_data_sets(folder: Path) -> tuple[Path, list[Path]]:
    is_data_set = folder.absolute().name.startswith("test_data_set")
    home = folder.absolute().parent if is_data_set else folder
    found = [home / "model.onnx"] if (home / "model.onnx").is_file() else sorted(home.glob("*.onnx"))
    if len(found) > 1 and saved.found_in(home, "inputs"):
        raise UsageError(_several(home, found))
    if len(found) != 1:
        raise UsageError(f"{home} must hold model.onnx, or just one .onnx file")
    return found[0], [folder] if is_data_set else _data_sets_in(home)
