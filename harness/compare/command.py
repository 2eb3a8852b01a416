"""repro compare"""

import itertools
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from harness.case.types import COSTS, Case
from harness.compare import outputs, verdicts
from harness.compare.layers import Pieces
from harness.compare.sides import Contender, Ran, first_that_runs, in_another_form
from harness.compare.verdicts import Referee
from harness.errors import HarnessError, UsageError, unknown
from harness.execute.costs import measure
from harness.execute.executor import Executor
from harness.execute.scope import scope_of
from harness.importing.draws import blank_outputs, why_nothing_shows
from harness.importing.request import ModelRequest
from harness.judge import status
from harness.judge.compare import compare_outputs
from harness.judge.releases import release
from harness.known.bugs import Known
from harness.report import comparison
from harness.results import CompareReport, CompareRow
from harness.text import listed

LIMITS = {"time": 1.1, "load": 1.5, "memory": 1.2, "size": 1.1}
BUDGET_SECONDS = 30
_SLACK = 1.15
"""Measuring stops once a cost this far over its limit is ruled out. To rule out the limit could take for ever."""
_EXPLAINS = 0.5, 2


@dataclass(frozen=True)
class Question:
    limits: Mapping[str, float]
    thresholds: Mapping[str, float]
    budget: float
    layers: bool
    installs: bool
    everything: bool


def limits_of(given: Mapping[str, float]) -> dict[str, float]:
    for kind, limit in given.items():
        if kind not in COSTS:
            raise UsageError(f"--limit: {unknown('cost', kind, COSTS)}")
        if not limit >= 1:
            raise UsageError(f"--limit {kind}={limit}: expected a ratio to the base, 1 or more")
    return LIMITS | dict(given)


def compare(
    executor: Executor,
    requests: Sequence[ModelRequest],
    others: Sequence[ModelRequest],
    corpus: Callable[[bool], list[Known]],
    question: Question,
) -> CompareReport:
    """`others` are the models of `--to`."""
    if not requests or len(requests[0].on) < (1 if others else 2):
        raise UsageError("compare needs a model and two --on, of which the first is the base; or one --on and --to")
    if others and len(others) != len(requests):
        raise UsageError("give one --to for each model, in the same order")
    contenders = [Contender.of(text, executor.settings.pins) for text in requests[0].on]
    for pin, given in zip(executor.settings.pins.asked, executor.settings.pins.as_given, strict=True):
        if not any(pin in each.pins.asked for each in contenders):
            raise UsageError(f"--with {given}: each --on names its own release, so nothing would test this one")
    for each in (each for each in contenders if not each.pins.asked):
        executor.prepare(each.target.steps[0], each.target)  # it imports while the model is read
    requests = [replace(request, on=[each.on for each in contenders]) for request in requests]
    drafts = [request.drafts(executor) for request in requests]
    firsts = [next(each) for each in drafts]  # a bad model is refused before any is run
    if question.layers and any(case.model.kind != "onnx" for case in firsts):
        raise UsageError("--layers needs an ONNX model; export this one, and compare the file")
    rows = []
    for request, to, first, rest in itertools.zip_longest(requests, others, firsts, drafts):
        executor.console.status(f"{request.label} on {contenders[0].given}")
        case, base = first_that_runs(executor.alone(), itertools.chain([first], rest), contenders[0])
        referee = Referee(executor, case, request.oracle, corpus, question.installs, question.everything)
        form = in_another_form(executor, base.side.case, to.model, to.label) if to else base.side.case
        for contender in contenders[0 if to else 1 :]:
            executor.console.status(f"{(to or request).label} on {contender.given}")
            other = contender.run(executor.alone(), form)
            rows.append(_Pair(request, to, base, other, referee, question).row())
    is_unjudged = any("outputs" in row.undecided for row in rows)
    code = status.FAILED if any(row.worse for row in rows) else status.NOTHING_JUDGED if is_unjudged else status.OK
    executor.console.say(comparison.as_text(rows))
    return CompareReport(rows, dict(question.limits), exit_status=code)


@dataclass
class _Pair:
    request: ModelRequest
    to: ModelRequest | None
    base: Ran
    other: Ran
    referee: Referee
    question: Question

    def __post_init__(self) -> None:
        self._notes: list[str] = []
        self._keys: dict[str, Any] = {"fixes": [], "brings": [], "layers": [], "explained": {}}
        self._worse: dict[str, bool | None] = {}
        """None where that could not be decided."""
        self._moved_call: int | None = None

    def row(self) -> CompareRow:
        base, other = self.base, self.other
        if base.has_outputs and other.has_outputs:
            self._worse["outputs"] = self._compare_outputs()
            self._compare_costs()
            self._rank_layers()
        else:
            self._worse["outputs"] = self._compare_failures()
        if self.question.everything and not self.to and "oracles" not in self._keys and base.trial.ran:
            self._ask_the_oracles()
        self._notes += self._next_step()
        return CompareRow(
            model=self.request.label,
            to=self.to.label if self.to else None,
            base=base.label,
            target=other.label,
            versions={"base": base.versions, "target": other.versions},
            calls=len(base.side.case.calls),
            worse=[kind for kind, is_worse in self._worse.items() if is_worse],
            undecided=[kind for kind, is_worse in self._worse.items() if is_worse is None],
            notes=self._notes,
            **self._keys,
        )

    def _compare_failures(self) -> bool | None:
        """For a pair of which a side gives no outputs. Running out of time or memory is no evidence."""
        for name, trial in (("the base", self.base.trial), ("this side", self.other.trial)):
            if trial.failures or not trial.ran:
                self._notes.append(f"{name} {'fails: ' if trial.ran else 'did not run: '}{trial.summary}")
            elif trial.built:
                self._notes.append(f"the engine of {name} was built, and not run: {trial.built}")
        failures = self.other.trial.failures
        self._keys["change"] = "fails" if failures else "runs" if self.other.has_outputs else "not run"
        is_starved = any(each.kind == "timeout" or (each.kind == "crash" and each.from_harness) for each in failures)
        if is_starved or not all(each.has_outputs or each.trial.failures for each in (self.base, self.other)):
            return None
        is_refused = bool(failures) and all(each.refusal for each in failures)
        by_oracles = None if self.to or is_refused else self._ask_the_oracles()
        return self.base.has_outputs or by_oracles

    def _compare_outputs(self) -> bool | None:
        case, thresholds = self.base.side.case, self.question.thresholds
        olds = self.base.trial.answers
        news = outputs.under_the_same_names(olds, self.other.trial.answers)
        changes = self._keys["outputs"] = outputs.changes(olds, news, bool({"top1", "top5"} & thresholds.keys()))
        pairs = enumerate(zip(olds, news, strict=True))
        self._moved_call = next((n for n, pair in pairs if compare_outputs(*pair, case.tolerance)), None)
        self._keys["change"] = "same" if self._moved_call is None else "moved"
        is_lossy = self.to or any(scope_of(each.side.target).precision for each in (self.base, self.other))
        broken = [f"{name!r} {change.broken}" for name, change in changes.items() if change.broken]
        missed = list(outputs.misses(changes, thresholds)) if thresholds or is_lossy else []
        self._notes += broken + missed
        if unmeasured := [key for key in thresholds if all(getattr(each, key) is None for each in changes.values())]:
            self._notes.append(f"no output has {listed(unmeasured, 'or')}, so that threshold says nothing")
        if self.to or (thresholds and not (broken or missed)) or self._moved_call is None:
            is_worse: bool | None = bool(broken or missed)
        else:
            is_worse = self._ask_the_oracles()
            # A default gives way to the oracles only where it was the base that lost something.
            is_base_off = self._keys["oracles"]["base"] != "right" and self._keys["oracles"]["target"] == "right"
            is_base_off &= not scope_of(self.other.side.target).precision
            is_worse = bool(missed and (thresholds or not is_base_off)) or is_worse
            if is_worse is None:
                self._notes.append("to say how far the outputs may move, give --atol and --rtol, or --min-cosine")
        if is_worse is False and (blank := blank_outputs(self.referee.case, olds)) and self._moved_call is None:
            self._notes.append(why_nothing_shows(blank))
            return None
        return is_worse or (None if unmeasured else is_worse)

    def _ask_the_oracles(self) -> bool | None:
        base, other = (self.referee.audit(each.contender) for each in (self.base, self.other))
        self._keys["oracles"] = {"base": base.verdict, "target": other.verdict}
        self._keys["fixes"] += verdicts.only_in(base, other)
        self._keys["brings"] += verdicts.only_in(other, base)
        self._notes.append(verdicts.in_words(base, other))
        return verdicts.is_worse(base, other)

    def _compare_costs(self) -> None:
        limits, case = self.question.limits, self.base.side.case
        sides = [replace(each.side, case=_one_call(each.side.case)) for each in (self.base, self.other)]
        self._keys["timed_on"] = {
            name: list(value.shape)
            for name, value in case.calls[case.example].inputs.items()
            if hasattr(value, "shape")
        }
        self.base.side.executor.console.status(f"measuring {self.request.label} on {self.other.contender.given}")
        try:
            ratios = measure(sides[0], sides[1], limits, self.question.budget, slack=_SLACK)
        except HarnessError as reason:
            self._notes.append(str(reason))
            self._worse |= dict.fromkeys(("time", "load", "memory"))
            return
        self._keys |= ratios
        stands = {kind: ratio.against(limits[kind], _SLACK) for kind, ratio in ratios.items()}
        self._worse |= {kind: None if each == "unsure" else each == "over" for kind, each in stands.items()}
        if unsure := [kind for kind in ratios if self._worse[kind] is None]:
            self._notes.append(f"cannot tell whether {listed(unsure, 'or')} got worse; measure longer with --budget")
        worse = [kind for kind in ratios if self._worse[kind]]
        if worse and self._keys.get("oracles", {}).get("base") == "wrong" and not self._worse["outputs"]:
            self._notes.append(f"the {listed(worse, 'and')} may be the price of that fix")
        if not self.to:
            better = [kind for kind, ratio in ratios.items() if ratio.high * limits[kind] < 1]
            self._keys["brings"] += self.referee.cost_bugs(self.other, self.base, worse)
            self._keys["fixes"] += self.referee.cost_bugs(self.base, self.other, better)

    def _rank_layers(self) -> None:
        """By error if the outputs moved, and by time if they did not or the time got worse."""
        if not self.question.layers:
            return
        has_moved, progress = self._moved_call is not None, self.base.side.executor.console.status
        kinds = ["error"] * has_moved + ["time"] * (not has_moved or bool(self._worse.get("time")))
        for kind in kinds[:: -1 if self._worse.get("time") and self._worse["outputs"] is False and not self.to else 1]:
            progress(f"ranking the layers by {kind}")
            try:
                call = self._moved_call if kind == "error" else self.base.side.case.example
                pieces = Pieces(self.base, self.other, call or 0)
                ranking = pieces.by_error() if kind == "error" else pieces.by_time(progress)
            except HarnessError as reason:
                self._notes.append(f"the layers cannot be ranked by {kind}: {reason}")
                continue
            share = ranking.explained if kind == "error" or self._worse.get("time") else None
            self._keys["nodes"] = pieces.nodes
            self._keys["layers"] += ranking.layers
            self._keys["explained"][kind] = share
            if share is not None and not _EXPLAINS[0] <= share <= _EXPLAINS[1]:
                self._notes.append(
                    f"the layers alone give {share:.0%} of the change in {kind}, so do not rely on their ranking: "
                    "cutting the model apart stops its fusions"
                )

    def _next_step(self) -> Iterator[str]:
        """`triage` follows a wrong answer, or a cost against an earlier release of the same backend."""
        old, new = self.base.versions, self.other.versions
        changed = [name for name in new if name in old and release(old[name]) < release(new[name])]
        is_upgrade = self.base.contender.on == self.other.contender.on and len(changed) == 1
        is_costly = is_upgrade and any(self._worse.get(kind) for kind in COSTS)
        is_wrong = self._keys.get("oracles", {}).get("target") == "wrong"
        if not self.to and (is_costly or is_wrong):
            request = replace(self.request, on=[self.other.contender.on])
            settings = replace(self.base.side.executor.settings, pins=self.other.contender.pins)
            than = None if is_wrong else f"{changed[0]}==" * (len(new) > 1) + str(release(old[changed[0]]))
            yield f"to find the cause: {request.triage_command(self.other.side.case, settings, than)}"


def _one_call(case: Case) -> Case:
    return replace(case, calls=(case.calls[case.example],), example=0)
