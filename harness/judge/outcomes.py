"""The verdict on one target of one case."""

import shlex
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from harness import platforms
from harness.case.types import Bug, Case, Target
from harness.errors import HarnessError
from harness.judge.costs import Ratio
from harness.judge.failure import Failure, summarize
from harness.judge.releases import Standing, describe_range, oldest_red, release, standing
from harness.judge.symptoms import shows, shows_by_build, shows_in_a_network, why_a_draft


@dataclass(frozen=True)
class Trial:
    """What came of running a target, before any known bug is considered."""

    failures: tuple[Failure, ...] = ()
    built: str = ""
    """Why an engine that was built was not run."""
    skipped: str | None = None
    error: str | None = None
    """Why the harness could not judge."""
    versions: dict[str, str] = field(default_factory=dict)
    device: str = "cpu"
    log: str = ""
    fed: tuple[str, ...] | None = None
    """The inputs of the model that the last transform gave. It may have dropped some."""
    platform: str = ""
    compared: bool = False
    """The engine was not run, but every value of its network was computed on the CPU and held against the golden."""
    gap: str = ""
    """Why some value of the network was not."""
    answers: tuple[dict[str, Any], ...] = field(default=(), compare=False, repr=False)
    """The outputs of each call, as far as it came."""
    allowed: dict[str, float] = field(default_factory=dict)
    """The atol of each output, where that follows from a quantizer's steps."""
    costs: dict[str, Ratio] = field(default_factory=dict)
    """Those of the case's that were measured. One that is neither a failure nor in `unsure` is within its limit."""
    unsure: str = ""
    """Why some cost is not known to be over its limit or within it."""

    @property
    def failure(self) -> Failure | None:
        return summarize(self.failures)

    @property
    def ran(self) -> bool:
        return self.skipped is None and self.error is None

    @property
    def passed(self) -> bool:
        """It matched the golden, as far as it could be run."""
        return self.ran and not self.failures and not self.unsure

    @property
    def summary(self) -> str:
        if failure := self.failure:
            stage = "" if failure.ratio else f" at {failure.stage or 'some stage'}"
            return f"{failure.kind}{stage}: {failure.message}"
        values = ", values compared" if self.compared else f", values not compared: {self.gap}" if self.gap else ""
        costs = "".join(f", {kind} {ratio}" for kind, ratio in self.costs.items())
        return self.error or self.skipped or self.unsure or (f"built{values}" if self.built else "passed") + costs

    @property
    def without_answers(self) -> "Trial":
        """A cost is there or not whatever the outputs are. It may be the price of the fix for those."""
        return replace(self, failures=tuple(each for each in self.failures if not each.outputs))


def is_green(trial: Trial, bug: Bug) -> bool:
    is_there = bug.device == "cpu" or trial.device == "cuda"
    if bug.is_cost:
        return is_there and trial.without_answers.passed and all(each.kind in trial.costs for each in bug.symptoms)
    would_show = shows_in_a_network if trial.compared else shows_by_build
    return trial.passed and is_there and (not trial.built or all(map(would_show, bug.symptoms)))


def describe_built(trial: Trial) -> str:
    said = f"the engine was built, and not run: {trial.built}"
    if trial.compared:
        return f"{said}; its network's values were compared on the CPU"
    return f"{said}; not all of its network's values were compared: {trial.gap}" if trial.gap else said


def bugs_for(case: Case, target: Target, trial: Trial) -> list[Bug]:
    """A bug says nothing of another platform, or of a package that stands in for its own."""
    either = {name for step in target.steps for name in step.backend.either}
    absent = either - set(trial.versions) if either & set(trial.versions) else set()
    own = (bug for bug in case.bugs_of(target) if bug.package not in absent)
    return [bug for bug in own if platforms.holds_on(bug.platforms, trial.platform)]


def owners(case: Case, target: Target, trial: Trial, failure: Failure) -> list[Bug]:
    """A bug of the CPU's may be one of the graph, which shows anywhere. One of CUDA's shows only there."""
    bugs = bugs_for(case, target, trial)
    return [bug for bug in bugs if bug.device in ("cpu", trial.device) and shows(case, bug, failure)]


def is_red(trial: Trial, case: Case, bug: Bug) -> bool:
    """The bug shows, and nothing shows that the case does not know."""
    failures = (trial.without_answers if bug.is_cost else trial).failures
    found = [owners(case, case.target(bug.target), trial, failure) for failure in failures]
    return trial.ran and all(found) and any(bug in bugs for bugs in found)


def shows_only_due_bugs(case: Case, target: Target, trial: Trial) -> bool:
    """Whether a run would call it `known`, if drafts of symptoms counted."""
    return bool(trial.ran and trial.failures) and _decide_failures(case, target, trial).outcome == "known"


def due_bugs(case: Case, target: Target, trial: Trial) -> list[Bug]:
    """Those that must show where the trial ran."""
    return [
        bug
        for bug in bugs_for(case, target, trial)
        if _standing(bug, trial) == "inside"
        and not bug.varies
        and _same_device(bug, target, trial)
        and is_on_its_processor(bug)
    ]


def is_on_its_processor(bug: Bug) -> bool:
    return bug.processor in (None, platforms.processor())


class Decision(NamedTuple):
    outcome: str
    note: str = ""
    """What to tell the user beyond the failure itself."""
    failure: Failure | None = None
    """Of the failures, those that decided it."""


def decide(case: Case, target: Target, trial: Trial, flags: Sequence[str] = ()) -> Decision:
    """`flags` are those that chose the trial's environment, for a command that needs the same one."""
    if trial.error is not None:
        return Decision("error", trial.error)
    if trial.skipped is not None:
        return Decision("skipped", trial.skipped)
    if trial.failures:
        decision = _decide_failures(case, target, trial)
        return (decision.outcome == "known" and _refuse_drafts(case, target, trial, flags)) or decision
    if trial.unsure:
        return Decision("skipped", trial.unsure)
    for bug in due_bugs(case, target, trial):
        if is_green(trial, bug):
            which = f" --bug {case.bugs.index(bug)}" * (len(case.bugs) > 1) + " --device cuda" * (bug.device == "cuda")
            command = f"repro bisect {shlex.quote(str(case.path))}{which} --write"
            return Decision(
                "fixed",
                f"{_installed(bug, trial)} does not show the bug at {case.path}:{bug.line} ({describe_range(bug)}).\n"
                f"Set its `fixed` to the first release that passes: {command}"
                "\nFor all of a run that was saved with --json: repro accept RESULTS.json",
            )
    return Decision("built", describe_built(trial)) if trial.built else Decision("passed")


def _decide_failures(case: Case, target: Target, trial: Trial) -> Decision:
    known: list[Bug] = []
    back: list[tuple[Bug, Failure]] = []
    new: list[Failure] = []
    for failure in trial.failures:
        bugs = owners(case, target, trial, failure)
        if expected := [bug for bug in bugs if _standing(bug, trial) != "outside"]:
            known.append(expected[0])
        elif bugs:
            back.append((bugs[0], failure))
        else:
            new.append(failure)
    may_lack = _is_moved_to_a_gpu(target, trial, new) or _is_before_every_bug(case, target, trial)
    if new and (target not in case.targets or (may_lack and all(each.refusal for each in new))):
        wrong = [failure for failure in new if not failure.refusal]
        return Decision("failed" if wrong else "unsupported", "", summarize(wrong or new))
    if new:
        return Decision("failed", _why_not_known(case, target, trial, new), summarize(new))
    if back:
        bug = back[0][0]
        report = ", ".join(bug.sources) or f"the bug at {case.path}:{bug.line}"
        note = f"{_installed(bug, trial)} shows a bug outside its range ({describe_range(bug)}): {report}"
        return Decision("regressed", note, summarize([failure for _, failure in back]))
    return Decision("known", "known bug: " + "; ".join(dict.fromkeys(map(describe_range, known))), trial.failure)


def _refuse_drafts(case: Case, target: Target, trial: Trial, flags: Sequence[str]) -> Decision | None:
    """Every failure fits a known bug. That excuses it only where the symptom would not fit other failures too."""
    for failure in trial.failures:
        bugs = [bug for bug in owners(case, target, trial, failure) if _standing(bug, trial) != "outside"]
        fitting = [(bug, s) for bug in bugs for s in bug.symptoms if shows(case, replace(bug, symptoms=(s,)), failure)]
        if all(symptom.lacks for _, symptom in fitting):
            bug, symptom = fitting[0]
            cause = f"the symptom at {case.path}:{bug.line} {why_a_draft(symptom)}, so it cannot excuse this one"
            words = shlex.join([str(case.path), *flags])
            advice = f"If this is that bug, finish the case: repro triage {words}\nFor the symptom alone: repro tighten"
            return Decision("failed", f"{cause}.\n{advice} {words}", failure)
    return None


def _is_moved_to_a_gpu(target: Target, trial: Trial, failures: list[Failure]) -> bool:
    """By `--device cuda`. The case does not claim that the GPU has its kernels."""
    step = target.steps[-1]
    if step.backend.gpu == "builds":  # a converter refuses the same on every machine; only the builder knows the GPU
        return trial.device == "cuda" and all(failure.stage == "build" for failure in failures)
    is_asked = step.backend.on_gpu is not None and step.backend.on_gpu(step.options)
    return trial.device == "cuda" and step.backend.gpu == "asked" and not is_asked


def _is_before_every_bug(case: Case, target: Target, trial: Trial) -> bool:
    """The case does not claim that a release so old has the operator or the opset."""
    starts = [(trial.versions.get(bug.package), oldest_red(bug)) for bug in bugs_for(case, target, trial)]
    return bool(starts) and all(
        own and first and release(release(own).base_version) < release(first) for own, first in starts
    )


def _why_not_known(case: Case, target: Target, trial: Trial, new: list[Failure]) -> str:
    due = [bug for bug in bugs_for(case, target, trial) if _standing(bug, trial) == "inside"]
    if len(new) < len(trial.failures):
        return "the case's own bug shows too, and does not excuse this"
    for bug in due:
        if any(each.got and each.kind == failure.kind for each in bug.symptoms for failure in new):
            return f"this wrong answer is not the one that the bug at {case.path}:{bug.line} has as `got`"
        if any(each.times and each.kind == failure.kind for each in bug.symptoms for failure in new):
            return f"this is far worse than the `times` of the bug at {case.path}:{bug.line}"
    for bug in case.bugs_of(target):
        if bug not in bugs_for(case, target, trial) and all(shows(case, bug, failure) for failure in new):
            elsewhere = " ".join([bug.package, *(["on", *bug.platforms] if bug.platforms else [])])
            return (
                f"the case knows this symptom only for {elsewhere}; if it is the same bug here, add an entry for that"
            )
    return "this is not the symptom of the bug that the case expects here" if due else ""


def _standing(bug: Bug, trial: Trial) -> Standing:
    if bug.package not in trial.versions:
        if trial.failures:  # a chain may have stopped before the step that uses it
            return "outside"
        raise HarnessError(f"the bug at line {bug.line} is about {bug.package}, which is not installed where it ran")
    return standing(bug, trial.versions[bug.package])


def _installed(bug: Bug, trial: Trial) -> str:
    return f"{bug.package} {trial.versions.get(bug.package, '(version unknown)')}"


def _same_device(bug: Bug, target: Target, trial: Trial) -> bool:
    """An engine is built for a GPU wherever that happens. Elsewhere, a bug in a CPU kernel says nothing of CUDA."""
    return bug.device == trial.device or (bug.device == "cpu" and target.steps[-1].backend.gpu in ("builds", "found"))
