"""Showing a bug red and green on real releases."""

import platform
from dataclasses import dataclass, replace
from typing import Any

from harness import platforms
from harness.case import golden, proofs
from harness.case.digests import proof_digest
from harness.case.types import ANSWER_KINDS, STAGES, Bug, Case
from harness.environments.releases import releases_of, unreal_release
from harness.errors import HarnessError
from harness.execute.oracles import find_witness
from harness.judge.failure import Failure
from harness.judge.outcomes import is_on_its_processor, shows_only_due_bugs
from harness.judge.releases import release
from harness.judge.symptoms import shows
from harness.models.kinds import kind_of
from harness.releases.probe import Prober, Sighting
from harness.text import without_colour, without_paths


@dataclass(frozen=True)
class Verdict:
    status: str
    red: Sighting | None = None
    green: Sighting | None = None
    witness: str | None = None
    """For an open bug: the independent backend that matches the golden."""
    caveat: str | None = None
    reason: str = ""


def prove(prober: Prober, case: Case, bug: Bug) -> Verdict:
    try:
        return _prove(prober, golden.ready(case), bug)
    except HarnessError as error:
        return Verdict("unproven", reason=str(error))


def _prove(prober: Prober, case: Case, bug: Bug) -> Verdict:
    if unreal := unreal_release(bug, case.target(bug.target)):
        return Verdict("unproven", reason=unreal)
    red = prober.probe(case, bug, red_release(case, bug))
    if red.colour != "red" and red.trial and red.trial.ran and not red.trial.failures and not is_on_its_processor(bug):
        return Verdict("skipped", reason=f"it was seen on {bug.processor}, and does not show here: {red.seen}")
    if red.colour != "red":
        cause = "passes, so the case does not detect the bug" if red.colour == "green" else f"is not red: {red.seen}"
        return Verdict("unproven", reason=f"{bug.package} {red.version} {cause}")
    base = case.cost.than if case.cost and bug.is_cost else None
    candidate = bug.fixed or (bug.introduced and release_before(case, bug, bug.introduced)) or base
    if candidate:
        green = prober.probe(case, bug, candidate)
        if green.colour == "green":
            return Verdict("proven", red, green)
        if green.colour == "red":
            return Verdict(
                "unproven", red, reason=f"{bug.package} {candidate} shows the bug too, so its range is wrong"
            )
        if bug.fixed and gets_past_it(case, bug, red, green):
            return Verdict("proven", red, green, caveat=f"{candidate} does not pass: it shows the case's other bug")
        if (
            bug.fixed or base or not (green.trial and green.trial.failure)
        ):  # only a real failure says that it does not pass
            return Verdict("unproven", red, reason=f"{bug.package} {candidate} is not green: {green.seen}")
    newest = release_before(case, bug, None)
    if newest and newest != red.version:
        latest = prober.probe(case, bug, newest)
        if latest.colour == "unknown" and gets_past_it(case, bug, red, latest):
            return Verdict("unproven", red, reason=f"{bug.package} {newest} gets past the bug; set `fixed`")
        is_exact = not any(symptom.lacks for each in case.bugs for symptom in each.symptoms)
        if latest.colour == "unknown" and is_exact and _shows_another_bug(case, bug, latest):
            hidden = f"{newest} fails by the case's other bug, which may hide a fix of this one"
            verdict = _open_if_witnessed(prober, case, bug, red)
            return replace(verdict, caveat="; ".join(filter(None, [hidden, verdict.caveat])))
        if latest.colour != "red":
            cause = (
                "passes, so the bug is not open; set `fixed`"
                if latest.colour == "green"
                else f"is not red: {latest.seen}"
            )
            return Verdict("unproven", red, reason=f"{bug.package} {newest} {cause}")
        red = latest
    return _open_if_witnessed(prober, case, bug, red)


def gets_past_it(case: Case, bug: Bug, red: Sighting, later: Sighting) -> bool:
    """An old bug may have hidden one that is still open. No release then passes, but one gets past the old bug."""
    if not (red.trial and later.trial and _shows_another_bug(case, bug, later)):
        return False
    own = [failure for failure in red.trial.failures if shows(case, bug, failure)]
    is_past = all(_is_past(old, new) for old in own for new in later.trial.failures)
    return is_past and not (later.trial.gap and any(old.needs_engine for old in own))


def _shows_another_bug(case: Case, bug: Bug, seen: Sighting) -> bool:
    """For a release that is not red. It has pins only if the release that was asked for was judged."""
    return bool(seen.pins and seen.trial and shows_only_due_bugs(case, case.target(bug.target), seen.trial))


def _is_past(old: Failure, new: Failure) -> bool:
    """The new failure cannot be hiding the old: it comes at a later stage, or in another output."""
    if old.step != new.step or not (old.stage and new.stage):
        return False
    if old.kind in ANSWER_KINDS:
        return new.kind in ANSWER_KINDS and not set(old.outputs) & set(new.outputs)
    is_after_the_build = new.needs_engine and not old.needs_engine  # a network is computed once its engine is built
    return is_after_the_build or STAGES.index(old.stage) < STAGES.index(new.stage)


def red_release(case: Case, bug: Bug, newest: bool = False) -> str:
    if bug.fixed or newest:
        version = bug.last_seen or release_before(case, bug, bug.fixed)
    else:
        version = bug.introduced or bug.last_seen or release_before(case, bug, None)
    if version is None:
        before = f" before {bug.fixed}" if bug.fixed else ""
        raise HarnessError(f"the installer knows no release of {bug.package}{before}")
    return version


def release_before(case: Case, bug: Bug, version: str | None) -> str | None:
    listed = releases_of(bug, case.target(bug.target))
    earlier = [each for each in listed if not version or release(each) < release(version)]
    return earlier[-1] if earlier else None


def _open_if_witnessed(prober: Prober, case: Case, bug: Bug, red: Sighting) -> Verdict:
    """An oracle can be wrong, so the one that alone gave the golden cannot vouch for it, unless it defines the kind."""
    witness, gave_the_golden = find_witness(prober.executor, case, case.target(bug.target))
    if not witness:
        return Verdict("unproven", red, reason="no release passes, and no independent backend matches the golden")
    if not gave_the_golden:
        return Verdict("open", red, witness=witness)
    if definer := kind_of(case.model).defined_by:
        return Verdict("open", red, witness=witness, caveat=f"it rests on {definer} alone, which gave the golden too")
    reason = f"no release passes, and the golden is matched only by {witness}, which gave it; a second backend must"
    return Verdict("unproven", red, reason=reason)


def store(case: Case, verdicts: dict[int, Verdict]) -> None:
    """`case` is as it was loaded. A bug that was not shown keeps its earlier proof, as long as that fits the case."""
    if not (shown := {index: each for index, each in verdicts.items() if each.status in ("proven", "open")}):
        return
    case = golden.with_golden(case)
    try:
        kept = proofs.current(case)
    except proofs.NewerProof:
        raise
    except HarnessError:
        kept = [None] * len(case.bugs)
    fresh = {index: _entry(case, index, verdict) for index, verdict in shown.items()}
    for index, proof in enumerate(kept):  # a machine with no GPU has less to say
        if proof and index in fresh and proofs.ran_on_gpu(proof) and not proofs.ran_on_gpu(fresh[index]):
            del fresh[index]
    if fresh:
        entries = [fresh.get(index) or (proof and proof | {"bug": index}) for index, proof in enumerate(kept)]
        proofs.write(case, [entry for entry in entries if entry])


def _entry(case: Case, index: int, verdict: Verdict) -> proofs.Proof:
    bug = case.bugs[index]
    runs = {name: _run(seen) for name, seen in [("red", verdict.red), ("green", verdict.green)] if seen}
    return {
        "bug": index,
        "target": bug.target,
        "package": bug.package,
        "status": verdict.status,
        "red": verdict.red and verdict.red.version,
        "green": verdict.green and verdict.green.version,
        "witness": verdict.witness,
        **({"caveat": verdict.caveat} if verdict.caveat else {}),
        "digest": proof_digest(case, bug),
        "platform": f"{platform.system()} {platform.machine()}",
        **({"processor": platforms.processor()} if bug.is_cost else {}),
        "runs": runs,
    }


def _run(seen: Sighting) -> dict[str, Any]:
    assert seen.environment and seen.trial
    caveat = {"caveat": seen.environment.caveat} if seen.environment.caveat else {}
    network = {"compared": seen.trial.compared} if seen.trial.built and seen.trial.passed else {}
    return {
        "observed": without_paths(without_colour(seen.seen))[:1500],
        **network,
        "device": seen.trial.device,
        "python": seen.environment.python,
        "pins": " ".join(seen.environment.pins),
        **caveat,
    }
