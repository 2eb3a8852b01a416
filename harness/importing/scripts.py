"""Running a user's script in a worker, and making a request of each thing that it hands to a backend."""

import ast
import contextlib
import glob
import json
import re
import site
import sys
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from packaging.requirements import Requirement

from harness import catalog, worker
from harness.backend_kit.unset import LEAVES_UNSET
from harness.case import dtypes
from harness.case.tensors import Fill, materialize
from harness.case.types import Call, Case, Model, Step, Target
from harness.environments.pins import host_version
from harness.errors import CaseError, HarnessError, Invalid, UsageError
from harness.execute import reach
from harness.execute.commands import spelled
from harness.execute.executor import Executor, Settings
from harness.execute.starting import Interpreter
from harness.format.targets import parse_target
from harness.importing import in_memory
from harness.importing.captured import Captured, Form, places_of
from harness.importing.on_cpu import on_cpu, would_choose_cuda
from harness.importing.request import ModelRequest
from harness.models import sources
from harness.models.kinds import KINDS
from harness.text import listed
from harness.wire.events import Answer, Artifact, read_events
from harness.wire.requests import Request
from harness.wire.values import dtype_name, leaves, map_arrays, unpack, value_dtype

Called = tuple[str, int, str]
"""A file's name, a line and a function."""
_SHORTEST_TIMEOUT = 120
_NOT_COMPARED = {
    "the script's count of graphs": r"\bcounters\b|\bframe_count\b|\.explain\(",
    "the script's look at the code or graph that is made": r"_and_get_\w*code|\.range_constraints|\.graph_signature"
    r"|(\bin |\blen\(|\bprint\(.*)\S*\.(graph\.(nodes?|input|output|initializer|value_info)|metadata_props)\b"
    r"|\blen\(\w+\.graph\.|\bprint\(.*(get_(in|out)puts\(\)\S*\.(shape|type)\b|\bin \S*get_(in|out)puts\()",
    "the script's look at a float's bits": r"\.view\((dtype=)?(torch|np|numpy)\.u?int\d+\)|struct\.pack|\.hex\(",
    "the script's check for warnings": r"catch_warnings\(record|simplefilter\(.error",
    "the script's measurement of time or memory": r"perf_counter|process_time|time\.time\(|timeit|tracemalloc|rss\b",
}
_TOOLS = (
    r"apply_to_model|rewrite|fold_constants\w*|remove_unused_\w+|to_model_proto|quant_pre_process|MatMulBnb4Quantizer"
    r"|run_passes|apply_\w+_transformations?|compress_weights|PrePostProcessor"
)
"""Some are watched, but only under their public names."""
_ENVIRON = {
    "GLOO_SOCKET_IFNAME": "lo",
    "TP_SOCKET_IFNAME": "lo",
    "GLIBC_TUNABLES": "glibc.malloc.tcache_count=0",  # or small blocks would not be cleared
}
_MINDS_THE_SIGN_OF_ZERO = r"(?i)signbit|copysign|-0\.0*(?!\d)|(signed|negative).zero"
_FROM_THE_SCRIPT = ("expect", "runner", "train", "world_size")


def expanded(executor: Executor, request: ModelRequest) -> list[ModelRequest]:
    """A request with `on` as it is. One without names a script, and gives one for each thing that it hands over."""
    if request.on:
        return [request]
    script = request.model
    if not (isinstance(script, Path) and script.suffix.lower() == ".py"):
        raise UsageError("name a backend with --on; only a Python script needs none")
    if not script.is_file():
        raise UsageError(f"{script} does not exist")
    for flag in [*["input"] * bool(request.inputs), *(key for key in _FROM_THE_SCRIPT if request.options.get(key))]:
        raise UsageError(f"--{flag.replace('_', '-')} goes with --on; a script brings its own")
    executor.console.status(f"running {script}")
    found = _Run(executor, script, request.timeout).captured()
    settings, cases = executor.settings, [(each.case(), [each.target]) for each in found]
    reach.refuse_unused(_without_idle_pins(settings, cases, executor.console.note), cases, executor.console.note)
    places = zip(found, places_of(found) if len(found) > 1 else [None], strict=True)
    return [replace(request, on=[spelled(each.target)], captured=each, place=place) for each, place in places]


def _without_idle_pins(
    settings: Settings, cases: list[tuple[Case, list[Target]]], say: Callable[[str], None]
) -> Settings:
    """A report lists all of its releases. Beside one that is tested, that of another installed package is no typo."""
    pins, used = settings.pins, {pin for case, targets in cases for pin in reach.used_by(settings, case, targets)[0]}
    idle = [pin for pin, given in zip(pins.asked, pins.as_given, strict=True) if used and given not in used]
    if idle := [pin for pin in idle if host_version([Requirement(pin).name])]:
        say(f"not tested, since no backend that the script calls uses it: {', '.join(idle)}")
    return replace(settings, pins=replace(pins, asked=tuple(pin for pin in pins.asked if pin not in idle)))


class _Run:
    def __init__(self, executor: Executor, script: Path, timeout: float | None) -> None:
        self._executor, self._script, text = executor, script, sources.read(script)
        try:
            self._written = {script.name: text, **sources.siblings(script, text)}
        except Invalid as error:
            raise CaseError(script, error.line, str(error)) from error
        self._sources = {name: on_cpu(text) for name, text in self._written.items()}
        self._trees = [sources.parse(text) for text in self._sources.values()]
        self._without_comments = list(map(ast.unparse, self._trees))
        self._imports = set(sources.third_party(self._trees))
        self._backends = [each for each in catalog.backends() if not each.broken and _watches(each)]
        used = [each.timeout for each in self._backends if each.modules and each.modules[0] in self._imports]
        self._timeout = timeout or max([_SHORTEST_TIMEOUT, *used])

    def captured(self) -> list[Captured]:
        with tempfile.TemporaryDirectory(prefix="repro-") as name:
            folder = Path(name)
            failure, watched, called = self._record(folder)
            failure = failure or next(map(_read, folder.glob("*.mismatch")), None)
            lost = list(dict.fromkeys(map(_read, sorted(folder.glob("*.lost")))))
            records = [each for each in map(_read, sorted(folder.glob("*.handed"))) if _is_of_interest(each)]
            found = list[Captured]()
            for record in [each for each in records if not each["is_aside"]] or records:
                try:
                    found.append(self._captured(record, records, folder))
                except UsageError as error:
                    lost.append(f"what line {record['lines'][0]} hands over ({error})")
        if not found:
            raise UsageError(self._why_nothing(failure, lost, watched))
        lost += [what for what, pattern in _NOT_COMPARED.items() if what not in lost and self._mentions(pattern)]
        if any(places.isdisjoint(called) for places in self._calls_of_tools()):
            lost.append("the work of a tool that is not watched")
        lost += ["the GPU that the script asks for"] * (
            self._sources != self._written and self._executor.settings.device != "cuda"
        )
        return [replace(each, script_failure=failure, lost=(*each.lost, *lost)) for each in found]

    def _mentions(self, pattern: str) -> bool:
        return any(re.search(pattern, code) for code in self._without_comments)

    def _calls_of_tools(self) -> Iterator[set[Called]]:
        """For each, how the recorder might have noted it."""
        for file, tree in zip(self._sources, self._trees, strict=True):
            renamed = {node.asname: node.name for node in ast.walk(tree) if isinstance(node, ast.alias)}
            for node in (node for node in ast.walk(tree) if isinstance(node, ast.Call)):
                name = getattr(node.func, "attr", None) or getattr(node.func, "id", "")
                if re.fullmatch(_TOOLS, name := renamed.get(name, name)):
                    yield {(Path(file).name, line, name) for line in range(node.lineno, (node.end_lineno or 0) + 1)}

    def _record(self, folder: Path) -> tuple[str | None, list[str], list[Called]]:
        """How the script failed, the functions that were watched, and its calls of them."""
        environ = {name: value for each in self._backends for name, value in each.environ.items()}
        runner = catalog.Entry(
            takes=(),
            packages=("numpy",),
            imports=(),
            environ=environ | _ENVIRON,
            name="the script",
            home=f"{worker.__name__}.scripts",
            folder=Path(worker.__file__).with_name("scripts"),
        )
        options = {
            "sources": self._sources,
            "copies": dict(self._named_files()),
            "folder": str(folder),
            "backends": [(each.home, str(each.folder)) for each in self._backends],
            "imports_torch": "torch" in self._imports,
            "host": (tuple(sys.version_info[:2]), site.getsitepackages()),
        }
        request = Request(Artifact("torch"), [], options=options, task="record")
        run = self._executor.run_apart(runner, self._interpreter(), request, self._timeout)
        if stopped := run.seen.stopped:
            return stopped.message.splitlines()[0], [], []
        return run.answer["failure"], run.answer["watched"], run.answer["called"]

    def _interpreter(self) -> Interpreter:
        """Of the backends' environments that hold the pins, the one with the most of what the script imports."""
        pins = self._executor.settings.pins
        steps = [Step(each.name) for each in self._backends]
        own = {step.name: pins.at(step, Target.of(step), Model("")) for step in steps}
        # An ONNX model is recorded with onnx, and the host's may not go with the protobuf of an old release.
        reads_onnx = any(
            each.takes[0] == "onnx" and each.modules[0] in self._imports for each in self._backends if each.modules
        )
        needed = self._imports | {"onnx"} if reads_onnx else self._imports

        def fitness(step: Step) -> tuple[int, bool, int]:
            pinned = {step.backend.package_name(text.partition("=")[0]) for text in own[step.name].asked}
            modules = [bool(set(either.split("|")) & needed) for either in step.backend.imports]
            return len(pinned), step.backend.package in pinned, 2 * sum(modules) - len(modules)

        best = max(steps, key=fitness)
        if not own[best.name].asked:
            return Interpreter(self._executor.settings.python or sys.executable)
        return self._executor.place(best, own[best.name], cpu_only=True)[0]

    def _named_files(self) -> Iterator[tuple[str, str]]:
        """Those beside the script, or in the current folder, that it names. It is given copies, and may change them."""
        strings = (node.value for tree in self._trees for node in ast.walk(tree) if isinstance(node, ast.Constant))
        for name in {Path(each) for each in strings if isinstance(each, str) and 0 < len(each) < 256}:
            if name.parts and not name.is_absolute() and ".." not in name.parts:
                for home in (Path.cwd(), self._script.absolute().parent):
                    with contextlib.suppress(OSError, ValueError):
                        # With a model come the files of its weights, whose names start as its own does.
                        found = (home / name).parent.glob(f"{glob.escape(name.name)}{'*' * bool(name.suffix)}")
                        yield from ((str(each.relative_to(home)), str(each)) for each in found if each.is_file())

    def _captured(self, record: dict[str, Any], records: list[dict[str, Any]], folder: Path) -> Captured:
        if self._mentions(_MINDS_THE_SIGN_OF_ZERO):
            record["steps"][-1][1]["tolerance"] = {"signed_zero": True}
        steps = [{name: options} if options else name for name, options in record["steps"]]
        target, simple = parse_target(json.dumps(steps)), None
        if record["kind"] == "onnx":
            others = (each["calls"] for each in records if each.get("file") == record["file"] and each["calls"])
            calls = record["calls"] or [call | {"answers": []} for call in next(others, [])]
            proto = onnx.load(folder / record["file"], load_external_data=False)
            if not proto.graph.output and record["needs_no_outputs"]:
                proto.graph.output.extend(_unread_values(proto.graph))
                record["lost"].append("the model's empty list of outputs, for which its unread values stand")
            model = in_memory.model_of(proto)
            misfits = [_misfit(model, call["inputs"]) for call in calls]
            record["lost"] += [f"call {number} ({why})" for number, why in enumerate(misfits, 1) if why][:3]
            calls = [call for call, why in zip(calls, misfits, strict=True) if not why]
            form = Form(model, tuple(Call(call["inputs"]) for call in calls))
        elif not (calls := record["calls"]):
            raise UsageError(f"eager PyTorch raises too: {record['raised']}")
        else:
            form, simple = _torch_form(record, record), record["simple"] and _torch_form(record["simple"], record)
            record["lost"] += ["what the model prints"] * _prints_values(record["source"])
        if self._mentions(LEAVES_UNSET):
            form, simple = _with_values_for_zeros(form), simple and _with_values_for_zeros(simple)
        asks = self._sources != self._written or any(map(would_choose_cuda, self._written.values()))
        notes = ["the script asks for CUDA, and ran on the CPU"] * (asks and self._executor.settings.device != "cuda")
        notes += ["the script's model is written as ONNX"] * record["is_translated"]
        return Captured(
            form,
            target,
            tuple(record["lines"]),
            simple=simple,
            answers=tuple(call["answers"] for call in calls),
            failure=record["failure"],
            is_far=record.get("is_far", False),
            has_run=record["has_run"],
            is_translated=record["is_translated"],
            draws=record.get("draws", False),
            lost=tuple(record["lost"]),
            lacks_an_option=any(each.startswith("the option") for each in record["lost"]),
            notes=tuple(notes),
            names_the_cpu=self._sources != self._written and "cpu" in (form.model.text or ""),
        )

    def _why_nothing(self, failure: str | None, lost: list[str], watched: list[str]) -> str:
        lines = [f"{self._script} hands no model to a backend{'' if not lost else ' in a way that a case can hold'}"]
        lines += [f"not recorded: {each}" for each in lost]
        lines += [f"the script failed: {failure}"] if failure else []
        looked_for = listed(list(dict.fromkeys(watched)) or [each.name for each in self._backends], "and")
        lines.append(
            f"We look for calls of {looked_for}, in the script's own process. What is compiled must be called."
        )
        return "\n".join([*lines, "For a file that defines `Model` or `forward`, name a backend with --on."])


def _unread_values(graph: onnx.GraphProto) -> list[onnx.ValueInfoProto]:
    read = {"", *(name for node in graph.node for name in node.input)}
    return [onnx.ValueInfoProto(name=name) for node in graph.node for name in node.output if name not in read]


def _with_values_for_zeros(form: Form) -> Form:
    """An input that the script left unset holds zeros, which hide most faults. One more call has numbers there."""

    def drawn(value: Any) -> Any:
        is_unset = dtypes.is_inexact(name := dtype_name(value)) and value.size and not dtypes.widen(value).any()
        return materialize(Fill(name, value.shape, "normal")) if is_unset else value

    for call in (call for call in form.calls if not call.raises):
        inputs = map_arrays(drawn, call.inputs)
        if any(new is not old for new, old in zip(leaves(inputs).values(), leaves(call.inputs).values(), strict=True)):
            return replace(form, calls=(*form.calls, Call(inputs)))
    return form


def _prints_values(source: str) -> bool:
    calls = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call))
    printed = (each for call in calls if getattr(call.func, "id", None) == "print" for each in call.args)
    return not all(isinstance(each, ast.Constant) for each in printed)


def _watches(backend: catalog.Entry) -> bool:
    return (backend.folder / "capture.py").is_file()


def _read(file: Path) -> Any:
    [event] = read_events(file.read_bytes(), lambda data, blobs: unpack(data, blobs, value_dtype))
    assert isinstance(event, Answer)
    return event.value


def _is_of_interest(record: dict[str, Any]) -> bool:
    """A step that only leads to another is judged with that one."""
    has_model = record["kind"] == "onnx" or record["calls"] or record["raised"]
    return bool(has_model and (record["has_run"] or record["failure"] or not record["is_used"]))


def _misfit(model: Model, inputs: dict[str, Any]) -> str | None:
    """Why an ONNX model does not take a call. Reporters try such calls too, and the others still count."""
    declared = model.signature.inputs | model.signature.overridable
    for name, value in inputs.items():
        if name not in declared:
            return f"the graph has no input {name!r}"
        if isinstance(value, np.ndarray) and (misfit := declared[name].misfit(dtype_name(value), value.shape)):
            return f"the graph declares {name!r} {misfit}"
    return None


def _torch_form(written: dict[str, Any], record: dict[str, Any]) -> Form:
    source = written["source"]
    try:
        is_pickled = "kept[" in source and record["kept"]
        model = in_memory.with_pickles(source, record["kept"], record["files"]) if is_pickled else None
        model = model or KINDS["torch"].from_text(source)
    except Invalid as error:
        raise HarnessError(f"the model that was lifted from the script is {error}:\n{source}") from error
    calls = tuple(Call(call["inputs"], raises=call["raises"]) for call in written["calls"])
    model = replace(model, settings={"train": True} if record["train"] else {})
    return Form(model, calls, written["dims"], written["axes"], record["weights"])
