"""An audit, for a person and as JSON."""

import shlex
import textwrap
from collections.abc import Iterator, Sequence
from typing import Any

from harness.audit.covered import covered, described, in_words
from harness.audit.findings import Audit, Fault, Hit
from harness.audit.remedies import Remedy
from harness.execute.commands import spelled
from harness.judge.outcomes import Trial
from harness.judge.releases import fixed_words, oldest_red, standing
from harness.models.kinds import kind_of
from harness.models.onnx import UNOPTIMIZED
from harness.results import AuditScope
from harness.text import counted, listed, without_paths

_MESSAGE_LINES = 8
_NODES_WIDTH, _LINE = 70, 240


def as_text(audit: Audit, scope: AuditScope, model: str, triage: str, everything: bool = False) -> str:
    """`triage` is the command for what is unexplained."""
    sections = [
        _verdict(audit, scope, model),
        *(_confirmed(hit, everything) for hit in audit.confirmed),
        *(_unexplained(each, everything) for each in audit.unexplained if each.nodes),
        _possible(audit) if everything else (),
        _next_steps(audit, triage),
    ]
    return "\n\n".join(text for lines in sections if (text := "\n".join(lines)))


def _release(audit: Audit) -> str:
    versions, steps = audit.whole.trial.versions, audit.whole.case.targets[0].steps
    names = []
    for step in steps:
        package = next((name for name in step.backend.packages if name in versions), None)
        version = f"{package} {versions[package]}" if package else step.name
        names.append(version if package in (step.name, None) else f"{step.name} ({version})")
    return " + ".join(names) + " with CUDA" * (audit.whole.trial.device == "cuda")


def _verdict(audit: Audit, scope: AuditScope, model: str) -> Iterator[str]:
    whole, where = audit.whole, f"on {_release(audit)}"
    names = [
        f"{'unoptimized ' * (each.oracle == UNOPTIMIZED.name)}{each.oracle} {each.version}" for each in whole.agreeing
    ]
    golden = listed(names or ["the outputs given"], "and")
    error = _error(scope)
    if audit.verdict == "unjudged":
        yield f"unjudged: {model} could not be judged {where}"
        yield _indented(audit.reason or "")
        return
    if audit.verdict == "right":
        yield f"right: {model} is right {where}"
        yield f"    every output matches {golden}{error}"
        if whole.dispute:
            yield f"    the other oracle {'rejects these inputs' if whole.is_rejected else 'gives another answer'}"
        if allowed := whole.trial.allowed:
            yield f"    the quantizer's steps allow {max(allowed.values()):.2g}"
    elif whole.rounded and audit.verdict == "rounding":
        yield f"rounding: {model} has no fault {where}, but its rounding exceeds the tolerance"
        yield _indented(_first_line(whole.rounded))
        yield f"    it is as near to a float64 run as a correct implementation gets{error}"
    else:
        yield f"wrong: {model} is wrong {where}"
        if whole.passed_in:
            yield f"    it passes in {whole.passed_in}, as it ships here, and fails in the model's own precision"
        if whole.outer:
            hiding = (
                "rounding hides it in the outputs" if whole.outer.rounded else "these inputs keep it from the outputs"
            )
            yield f"    {hiding}, but a value inside the model is wrong"
        yield _indented(_first_line(whole.trial))
        if (failure := whole.trial.failure) and failure.outputs:
            yield f"    compared with {golden}{'' if whole.outer else error}"
        if failure and failure.call and whole.usual:
            yield f"    that call has {described(whole.case.calls[failure.call].inputs)}"
    yield f"    covered: {in_words(scope)}"
    if whole.in_full:
        full = covered(whole.in_full)
        yield f"    it passes in the model's own precision too, in {counted(full.calls, 'call')}{_error(full)}"
    widest = whole.in_full or whole
    for index in widest.refused:
        yield f"    not covered: it raised on {described(widest.case.calls[index].inputs, ranges=False)}"


def _error(scope: AuditScope) -> str:
    return "" if scope.largest_error is None else f"; the largest error is {scope.largest_error:.2g}"


def _summary(trial: Trial) -> str:
    """Without the paths of the backend's source files. An output's name may look like a path, and must stay."""
    return trial.summary if trial.failure and trial.failure.outputs else without_paths(trial.summary)


def _first_line(trial: Trial) -> str:
    return _summary(trial).splitlines()[0]


def _indented(text: str) -> str:
    # A long message starts with where it was raised, and ends with why.
    lines = [
        line if len(line) <= _LINE else f"{line[: _LINE // 3]} ... {line[-_LINE // 2 :]}" for line in text.splitlines()
    ]
    return textwrap.indent("\n".join(lines[:_MESSAGE_LINES]), "    ")


def _nodes(names: Sequence[str]) -> str:
    """The first ones, as far as a line goes, and the last."""
    shown = list(names)
    while len(shown) > 2 and len(", ".join(shown)) > _NODES_WIDTH:
        del shown[-2]
    return (
        ", ".join(shown)
        if len(shown) == len(names)
        else f"{', '.join(shown[:-1])} ... {shown[-1]} ({len(names)} nodes)"
    )


def _places(places: Sequence[Sequence[str]], everything: bool) -> str:
    if everything:
        return "; ".join(", ".join(place) for place in places)
    return _nodes(places[0]) + f", and {counted(len(places) - 1, 'more place')}" * (len(places) > 1)


def _fix(hit: Hit) -> str:
    bug = hit.known.bug
    return f"{fixed_words(bug)} {bug.package} {bug.fixed}" if bug.fixed else "open"


def _confirmed(hit: Hit, everything: bool) -> Iterator[str]:
    known = hit.known
    yield f"confirmed: {known.case.id}, {_fix(hit)}"
    yield f"    {known.case.title}"
    if hit.nodes:
        yield f"    nodes:      {_places(hit.places, everything)}"
    yield from (f"    report:     {source}" for source in (known.bug.sources or known.case.sources)[:1])
    yield f"    evidence:   {'; '.join(hit.evidence) or 'the same operators, attributes and kind of failure'}"
    if hit.workaround:
        yield f"    workaround: run without {hit.workaround.left_out}"
        yield from (f"        {line}" for line in hit.workaround.code)


def _unexplained(fault: Fault, everything: bool) -> Iterator[str]:
    yield f"{'in doubt' if fault.doubt else 'unexplained'}: {_places(fault.places, everything)}"
    yield _indented(_summary(fault.part.trial))
    for known, reason in list(fault.identity.ruled_out.items())[: None if everything else 3]:
        yield f"    not {known.case.id}: {reason}"


def _possible(audit: Audit) -> Iterator[str]:
    hits = [hit for hit in audit.hits if not hit.part]
    if not audit.whole.trial.versions or kind_of(audit.whole.case.model).is_code:
        return
    versions = audit.whole.trial.versions
    every = {known.case.id for known in audit.applicable}
    sure = {each.case.id for each in audit.applicable if standing(each.seen, versions[each.bug.package]) == "inside"}
    total = counted(len(every), "known bug")
    were = "these inputs triggered none" if audit.verdict in ("right", "rounding") else "none was seen"
    if not hits:
        yield f"possible: none{' other' * bool(audit.confirmed)} of {total}"
    else:
        yield f"possible: {len(hits)} of {total} use your operators; {were}"
    if every:
        yield f"    this release has {len(sure)} of the {len(every)}" + ", and may have the rest" * (sure != every)
    for hit in hits:
        yield f"    {hit.known.case.id}, {_fix(hit)}"
        yield f"        {hit.known.case.title}"
        yield f"        nodes: {_places(hit.places, everything=True)}"
        if hit.needs:
            yield f"        the bug's case differs from these nodes: {'; '.join(hit.needs)}"


def _next_steps(audit: Audit, triage: str) -> Iterator[str]:
    for remedy in audit.remedies:
        if remedy.trial.passed and not remedy.trial.built:
            yield f"the whole model is right with {_flag(remedy)}"
        else:
            outcome = "still differs" if remedy.trial.failures else "could not be judged"
            yield f"the whole model {outcome} with {_flag(remedy)}"
            yield _indented(_first_line(remedy.trial))
    if audit.verdict == "wrong" and not audit.is_explained:
        if audit.unfinished:
            yield audit.unfinished
        lead = "known bugs may not explain all of it" if audit.confirmed else "no known bug explains it"
        yield f"{lead}; for a small case to report, run:\n    {triage}"


def _flag(remedy: Remedy) -> str:
    return shlex.join(["--on", spelled(remedy.target)] if remedy.target else ["--with", remedy.pin or ""])


def as_json(audit: Audit, triage: str) -> dict[str, Any]:
    whole, is_open = audit.whole, audit.verdict == "wrong" and not audit.is_explained
    return {
        "verdict": audit.verdict,
        "reason": audit.reason,
        "target": whole.case.targets[0].label,
        "versions": whole.trial.versions,
        "oracles": {each.oracle: each.version for each in whole.agreeing},
        "failure": whole.trial.summary if whole.trial.failures else None,
        "explained": audit.is_explained,
        "hits": [_hit_as_json(hit) for hit in audit.hits],
        "unexplained": [
            {
                "nodes": each.nodes,
                "failure": each.part.trial.summary,
                "ruled_out": {known.case.id: reason for known, reason in each.identity.ruled_out.items()},
            }
            for each in audit.unexplained
        ],
        "unfinished": audit.unfinished,
        "remedies": [
            {"flag": _flag(each), "right": each.trial.passed and not each.trial.built} for each in audit.remedies
        ],
        "triage": triage if is_open else None,
    }


def _hit_as_json(hit: Hit) -> dict[str, Any]:
    case, bug, way = hit.known.case, hit.known.bug, hit.workaround
    return {
        "case": case.id,
        "status": hit.status,
        "nodes": hit.nodes,
        "title": case.title,
        "package": bug.package,
        "introduced": bug.introduced,
        "first_seen": None if bug.introduced else oldest_red(hit.known.seen),
        "fixed": bug.fixed,
        "sources": list(bug.sources or case.sources),
        "evidence": list(hit.evidence),
        "needs": hit.needs,
        "workaround": way and {"without": way.left_out, "on": spelled(way.target), "code": "\n".join(way.code)},
    }
