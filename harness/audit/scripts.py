"""The verdict on something that a script handed over, given what happened in the script itself."""

from dataclasses import replace

from harness.audit.findings import Audit
from harness.importing.captured import Captured


def for_the_script(audit: Audit, captured: Captured) -> Audit:
    trial = audit.whole.trial
    if audit.verdict in ("right", "rounding"):
        reason = captured.against_passing(trial)
    elif audit.verdict == "wrong":
        reason = (captured.against_the_translation if audit.confirmed else captured.against_failing)(trial)
    elif _is_refused(audit, captured):
        return replace(audit, verdict="wrong", reason=None)
    else:
        failed = f"\nthe script failed: {captured.script_failure}" if captured.script_failure else ""
        return replace(audit, reason=f"{audit.reason}{failed}")
    return replace(audit, verdict="unjudged", reason=reason, unexplained=[], hits=[]) if reason else audit


def _is_refused(audit: Audit, captured: Captured) -> bool:
    """The script chose its target, as a case does. So a backend that refuses what eager PyTorch runs has failed it."""
    whole = audit.whole
    refusals = [each.refusal and not each.from_harness and not each.position for each in whole.trial.failures]
    is_torch = whole.case.model.kind == "torch"
    return bool(is_torch and captured.failure and whole.has_golden and refusals and all(refusals))
