"""An open bug whose error message a later release has changed."""

from harness.case.types import Bug, Case, Range, Symptom
from harness.judge.failure import Failure
from harness.judge.symptoms import symptom_of
from harness.models.kinds import kind_of
from harness.releases.probe import Prober
from harness.releases.prove import release_before


def in_the_newest_words(prober: Prober, case: Case, bug: Bug, found: Range) -> Symptom | None:
    """If the bug was last seen before the newest release, and that one raises the same exception at the same stage."""
    last, is_error = found.get("last_seen"), all(each.kind == "error" for each in bug.symptoms)
    if not (last and is_error and not found.get("fixed") and (newest := release_before(case, bug, None))):
        return None
    trials = (prober.probe(case, bug, version).trial for version in (last, newest))
    old, new = (trial and trial.failure for trial in trials)
    if not (old and new) or _outline(old) != _outline(new):
        return None
    symptom = symptom_of(new, kind_of(case.model).inner_names(case.model))
    return symptom if symptom.message and symptom not in bug.symptoms else None


def _outline(failure: Failure) -> tuple[object, ...]:
    exception = failure.text.partition(":")[0]
    return failure.kind, failure.position, failure.stage, failure.call, exception, bool(failure.refusal)
