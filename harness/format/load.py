"""From a case file to a `Case`. None of the case's code runs."""

import functools
import itertools
import shlex
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from packaging.requirements import Requirement
from packaging.version import Version

from harness import catalog
from harness.backend_kit.description import normalized
from harness.case.discover import locate
from harness.case.source import read_text
from harness.case.types import COSTS, Bug, Case, Cost, Location, Model, Step, Symptom, Target, Tolerance
from harness.errors import CaseError, Invalid, UsageError, unknown
from harness.format import document, keys
from harness.format.calls import Misfit, read_calls
from harness.format.document import Node
from harness.format.readers import TEXT, Fields
from harness.format.symptoms import read_symptom
from harness.format.targets import read_targets, refuse_code
from harness.models.kinds import KINDS, kind_of, model_from_file
from harness.models.modules import model_from_module
from harness.text import listed


def load_case(location: Location, allow_code: bool = True) -> Case:
    if location.clash:
        raise CaseError(location.path, 1, f"it has the same id as {location.clash}; rename one")
    return load_text(read_text(location.path), location, allow_code)


def load_file(path: Path, allow_code: bool = True) -> Case:
    if not path.is_file():
        raise UsageError(f"{path} is not a case file")
    return load_case(locate(path), allow_code)


def load_text(text: str, location: Location, allow_code: bool = True) -> Case:
    try:
        return _read_case(document.parse(text), location, allow_code)
    except Invalid as error:
        raise CaseError(location.path, error.line, str(error)) from None


def _read_case(root: Node, location: Location, allow_code: bool) -> Case:
    version = root.value.get("format") if isinstance(root.value, dict) else None
    if version and isinstance(version.plain(), int) and version.plain() > keys.VERSION:
        raise Invalid(version, f"format {version.value} needs a newer repro-harness; this one reads {keys.VERSION}")
    fields: Fields = keys.CASE.read(root)
    folder = location.path.parent
    targets = read_targets(fields["backends"], folder)
    model = _read_model(fields["model"], folder, targets)
    if kind_of(model).is_code and not allow_code:
        raise Invalid(fields.at("model"), "this model is code (Python or a .pt2), which --no-code refuses")
    for file in () if allow_code else model.weight_files:
        if model.path and not file.resolve().is_relative_to(model.path.parent.resolve()):
            raise Invalid(fields.at("model"), f"the model reads {file}, outside its folder, which --no-code refuses")
    targets = _fit_targets(targets, fields.at("backends"), model, allow_code)
    try:
        calls, example, axes = read_calls(fields, model, folder)
    except Misfit as error:
        if model.home is None:
            raise
        advice = f"If {model.home.name} has changed, edit `inputs` (one that is left out is generated), and then run"
        raise Invalid(error.line, f"{error}\n{advice}: repro record {shlex.quote(str(location.path))}") from error
    sources = fields.get("source", ())
    symptom = functools.partial(read_symptom, model=model, calls=calls, folder=folder)
    bugs = tuple(_read_bug(bug, targets, sources, symptom) for bug in fields.get("bugs", ()))
    cost = _read_cost(fields["cost"], targets) if "cost" in fields else None
    for bug in bugs:
        _refuse_unmeasured(bug, cost)
    if not allow_code:
        wanted = [(bug.line, name) for bug in bugs for name in (bug.package, *bug.requires)]
        _refuse_strange_packages(wanted + ([(fields.at("cost"), cost.package)] if cost else []), targets)
    return Case(
        location=location,
        title=fields["title"],
        model=model,
        calls=calls,
        targets=targets,
        example=example,
        dims=dict(fields.get("dims", {})),
        axes=axes,
        tolerance=Tolerance(**fields.get("tolerance", {})),
        bugs=bugs,
        timeout=fields.get("timeout"),
        sources=sources,
        notes=fields.get("notes", "").strip(),
        tags=fields.get("tags", ()),
        cpu_only=fields.get("cpu_only"),
        oracles=fields.get("oracles", ()),
        cost=cost,
    )


def _read_cost(fields: Fields, targets: tuple[Target, ...]) -> Cost:
    limits = {kind: fields[kind] for kind in COSTS if kind in fields}
    if not limits:
        raise Invalid(fields.node, f"`cost` needs a limit for {listed(COSTS, 'or')}, as in `time: 1.5`")
    packages = list(dict.fromkeys(step.backend.package for target in targets for step in target.steps))
    if "package" not in fields and len(packages) > 1:
        raise Invalid(fields.node, f"say whose release `than` is, with `package`: {listed(packages, 'or')}")
    if "size" in limits and not all(target.steps[0].backend.gives for target in targets):
        raise Invalid(fields.at("size"), "`size` is that of the model that a transform gives, and a target has none")
    return Cost(targets[0].package_name(fields.get("package", packages[0])), fields["than"], limits)


def _refuse_unmeasured(bug: Bug, cost: Cost | None) -> None:
    for kind in (symptom.kind for symptom in bug.symptoms if symptom.kind in COSTS):
        if not (cost and kind in cost.limits):
            raise Invalid(
                bug.line, f"nothing measures `{kind}`; add a limit, as in cost: {{than: RELEASE, {kind}: 1.5}}"
            )
        if not bug.is_cost:
            raise Invalid(bug.line, "a cost and another failure are two bugs; give each its own entry")
        if bug.package != cost.package:
            raise Invalid(bug.line, f"this bug is about {bug.package}, and `cost` about {cost.package}")


def _read_model(fields: Fields, folder: Path, targets: tuple[Target, ...]) -> Model:
    found = [key for key in fields if key in keys.MODEL_KEYS]
    if len(found) != 1:
        raise Invalid(fields.node, f"a model has exactly one of {listed(keys.MODEL_KEYS, 'and')}")
    [key] = found
    node: Node = fields[key]
    text = TEXT.read(node)
    try:
        if key == "module":
            model = model_from_module(text, folder / fields["root"] if "root" in fields else None)
        else:
            model = model_from_file(folder / text, targets) if key == "file" else KINDS[key].from_text(text)
    except CaseError:
        raise
    except UsageError as error:
        raise Invalid(node, str(error)) from error
    except Invalid as error:
        raise Invalid(node.line + (error.line if node.style == "|" else 0), str(error)) from error
    if "root" in fields and key != "module":
        raise Invalid(fields.at("root"), "`root` goes with `module`")
    settings = {name: value for name, value in fields.items() if name not in (key, "root")}
    for other in settings:
        if other not in kind_of(model).keys or model.text is None:
            owners = listed([kind.name for kind in KINDS.values() if other in kind.keys], "or")
            raise Invalid(fields.at(other), f"`{other}` goes with the Python of a model of kind {owners}")
    return replace(model, settings={name: value for name, value in settings.items() if value})


def _refuse_strange_packages(wanted: list[tuple[int, str]], targets: tuple[Target, ...]) -> None:
    """A package that a case has installed is code too. Each requirement comes with its line."""
    backends = [*catalog.shipped(), *(step.backend for target in targets for step in target.steps)]
    known = {"numpy", "protobuf", *(name for each in backends for name in (*each.packages, *each.aliases))}
    for line, text in wanted:
        if normalized(name := Requirement(text).name) not in known:
            raise Invalid(line, f"{name} is not a backend's package, and --no-code refuses to install it")


def _fit_targets(targets: tuple[Target, ...], line: int, model: Model, allow_code: bool) -> tuple[Target, ...]:
    if not targets:
        raise Invalid(line, "`backends` is empty, so nothing would be judged")
    labels = [target.label for target in targets]
    for target in targets:
        if labels.count(target.label) > 1:
            raise Invalid(line, f"two targets have the label {target.label!r}; give one a `label` option")
        if not target.steps[0].backend.can_take(model.kind):
            raise Invalid(line, f"{target.steps[0].name} cannot take a model of kind {model.kind!r}")
        if not allow_code:
            refuse_code(target, line)
    beside = model.settings

    def with_model_keys(step: Step) -> Step:
        return Step(step.name, {key: beside[key] for key in beside if key in step.backend.options} | step.options)

    return tuple(replace(target, steps=tuple(map(with_model_keys, target.steps))) for target in targets)


def _read_bug(
    fields: Fields, targets: tuple[Target, ...], sources: tuple[str, ...], symptom: Callable[[Fields], Symptom]
) -> Bug:
    by_label = {target.label.lower(): target for target in targets} | {target.label: target for target in targets}
    if "target" not in fields and len(targets) > 1:
        raise Invalid(fields.node, f"say which `target` has this bug: {', '.join(t.label for t in targets)}")
    label = fields.get("target", targets[0].label)
    target = by_label.get(label) or by_label.get(label.lower())
    if target is None:
        raise Invalid(fields.at("target"), unknown("target", label, [target.label for target in targets]))
    if "package" not in fields and len(target.steps) > 1:
        raise Invalid(fields.node, "a bug in a chain needs `package`, the distribution whose releases are meant")
    if not fields["symptom"]:
        raise Invalid(fields.at("symptom"), "a bug needs at least one symptom")
    if "introduced" in fields and "first_seen" in fields:
        raise Invalid(fields.at("first_seen"), "`first_seen` is for a bug with no `introduced`; remove one of them")
    for early, late in itertools.combinations(("introduced", "first_seen", "last_seen", "fixed"), 2):
        if early in fields and late in fields:
            first, second = Version(fields[early]), Version(fields[late])
            if first > second or (first == second and late == "fixed"):
                raise Invalid(fields.at(late), f"{late} {second} does not come after {early} {first}")
    plain = {key: value for key, value in fields.items() if key not in ("symptom", "target", "package", "source")}
    return Bug(
        symptoms=tuple(map(symptom, fields["symptom"])),
        target=target.label,
        package=target.package_name(fields.get("package", target.steps[0].backend.package)),
        sources=fields.get("source", sources),
        line=fields.node.line,
        **plain,
    )
