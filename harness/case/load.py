"""From a case file to a `Case`. None of the case's code runs."""

from dataclasses import replace

from packaging.requirements import Requirement
from packaging.version import Version

from harness.case import document, format
from harness.case.calls import read_calls
from harness.case.document import Invalid, Node
from harness.case.models import read_model
from harness.case.shapes import Fields
from harness.case.types import Bug, Case, Location, Model, Symptom, Target, Tolerance
from harness.catalog import BACKENDS, package_name
from harness.errors import CaseError, unknown


def load_case(location: Location, allow_code: bool = True) -> Case:
    if location.clash:
        raise CaseError(location.path, 1, f"it has the same id as {location.clash}; rename one")
    return load_text(document.read_text(location.path), location, allow_code)


def load_text(text: str, location: Location, allow_code: bool = True) -> Case:
    try:
        return _read_case(document.parse(text), location, allow_code)
    except Invalid as error:
        raise CaseError(location.path, error.line, str(error)) from None


def _read_case(root: Node, location: Location, allow_code: bool) -> Case:
    version = root.value.get("format") if isinstance(root.value, dict) else None
    if version and isinstance(version.plain(), int) and version.plain() > format.VERSION:
        raise Invalid(version, f"format {version.value} needs a newer repro-harness; this one reads {format.VERSION}")
    fields: Fields = format.CASE.read(root)
    folder = location.path.parent
    model = read_model(fields["model"], folder)
    if model.is_code and not allow_code:
        raise Invalid(fields.at("model"), "this model is code (Python or a .pt2), which --no-code refuses")
    targets = _check_targets(fields, model, allow_code)
    calls = read_calls(fields, model, folder)
    sources = fields.get("source", ())
    bugs = tuple(_read_bug(bug, targets, sources) for bug in fields.get("bugs", ()))
    if not allow_code:
        _refuse_strange_packages(bugs)
    return Case(
        location=location,
        title=fields["title"],
        model=model,
        calls=calls.calls,
        targets=targets,
        example=calls.example,
        dims=dict(fields.get("dims", {})),
        axes=calls.axes,
        tolerance=Tolerance(**fields.get("tolerance", {})),
        bugs=bugs,
        timeout=fields.get("timeout"),
        sources=sources,
        notes=fields.get("notes", "").strip(),
        tags=fields.get("tags", ()),
    )


def _refuse_strange_packages(bugs: tuple[Bug, ...]) -> None:
    """A package that a case has installed is code too."""
    known = {"numpy", "protobuf", *(package for backend in BACKENDS.values() for package in backend.packages)}
    for bug in bugs:
        for name in (bug.package, *(Requirement(text).name for text in bug.requires)):
            if package_name(name) not in known:
                raise Invalid(bug.line, f"{name} is not a backend's package, and --no-code refuses to install it")


def _check_targets(fields: Fields, model: Model, allow_code: bool) -> tuple[Target, ...]:
    line, targets = fields.at("backends"), fields["backends"]
    if not targets:
        raise Invalid(line, "`backends` is empty, so nothing would be judged")
    labels = [target.label for target in targets]
    for target in targets:
        if labels.count(target.label) > 1:
            raise Invalid(line, f"two targets have the label {target.label!r}; give one a `label` option")
        if model.kind not in target.steps[0].backend.takes:
            raise Invalid(line, f"{target.steps[0].name} cannot take a model of kind {model.kind!r}")
        for step in target.steps:
            # A library's own options can name a plugin to load or a file to write.
            passed_on = sorted(set(step.options) - (set(step.backend.options) - {"config"}))
            if passed_on and not allow_code:
                raise Invalid(line, f"{step.name} hands {passed_on[0]!r} to the library, which --no-code refuses")
    if "world_size" not in fields["model"]:
        return tuple(targets)
    size = {"world_size": fields["model"]["world_size"]}
    return tuple(
        replace(target, steps=(replace(step, options=size | step.options),)) if step.name == "torch-rpc" else target
        for target in targets
        for step in target.steps
    )


def _read_bug(fields: Fields, targets: tuple[Target, ...], sources: tuple[str, ...]) -> Bug:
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
    for symptom in fields["symptom"]:
        if "message" in symptom and symptom["kind"] not in ("error", "crash", "invalid-model"):
            raise Invalid(symptom.at("message"), f"a {symptom['kind']} failure has no message to match")
        if "output" in symptom and symptom["kind"] not in ("outputs", "dtype", "shape", "value"):
            raise Invalid(symptom.at("output"), f"a {symptom['kind']} failure belongs to no output")
    for early, late in [("introduced", "fixed"), ("last_seen", "fixed"), ("introduced", "last_seen")]:
        if early in fields and late in fields:
            first, second = Version(fields[early]), Version(fields[late])
            if first > second or (first == second and late == "fixed"):
                raise Invalid(fields.at(late), f"{late} {second} does not come after {early} {first}")
    plain = {key: value for key, value in fields.items() if key not in ("symptom", "target", "package", "source")}
    return Bug(
        symptoms=tuple(Symptom(**symptom) for symptom in fields["symptom"]),
        target=target.label,
        package=package_name(fields.get("package", target.steps[0].backend.package)),
        sources=fields.get("source", sources),
        line=fields.node.line,
        **plain,
    )
