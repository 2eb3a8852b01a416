"""One row of a comparison: what changed from the base to one other side, and whether that is worse."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

from harness.case.types import COSTS, Case
from harness.compare import outputs, thresholds, verdicts
from harness.compare.sides import Ran
from harness.compare.verdicts import Referee
from harness.errors import HarnessError
from harness.execute.costs import SideFailed, measure
from harness.execute.scope import scope_of
from harness.importing.draws import blank_outputs, why_nothing_shows
from harness.importing.request import ModelRequest
from harness.judge.compare import compare_outputs
from harness.judge.failure import Failure
from harness.judge.releases import release
from harness.results import CompareRow
from harness.text import listed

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


@dataclass
class Pair:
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
        is_asked = self.question.everything or not self.referee.case.needs_golden
        if is_asked and not self.to and "oracles" not in self._keys and base.trial.ran:
            self._ask_the_oracles()
        if not self.to and base.has_outputs and base.is_like(other):
            self._notes.append("both sides are the same release with the same options")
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
        """For a pair of which a side gives no outputs."""
        for name, trial in (("the base", self.base.trial), ("this side", self.other.trial)):
            if trial.failures or not trial.ran:
                self._notes.append(f"{name} {'fails: ' if trial.ran else 'did not run: '}{trial.summary}")
            elif trial.built:
                self._notes.append(f"the engine of {name} was built, and not run: {trial.built}")
        failures = self.other.trial.failures
        self._keys["change"] = "fails" if failures else "runs" if self.other.has_outputs else "not run"
        is_starved = any(map(_is_starved, failures))
        if is_starved or not all(each.has_outputs or each.trial.failures for each in (self.base, self.other)):
            return None
        is_refused = bool(failures) and all(each.refusal for each in failures)
        by_oracles = None if self.to or is_refused else self._ask_the_oracles()
        return self.base.has_outputs or by_oracles

    def _compare_outputs(self) -> bool | None:
        """An output that moved is held to the user's thresholds, or else to a lossy pair's, or else to the oracles."""
        tolerance, own = self.base.side.case.tolerance, self.question.thresholds
        olds = self.base.trial.answers
        news = outputs.under_the_same_names(olds, self.other.trial.answers)
        pairs = outputs.paired(olds, news)
        changes = self._keys["outputs"] = outputs.changes(pairs, bool({"top1", "top5"} & own.keys()))
        calls = enumerate(zip(olds, news, strict=True))
        self._moved_call = next((n for n, call in calls if compare_outputs(*call, tolerance)), None)
        self._keys["change"] = "same" if self._moved_call is None else "moved"
        broken = [f"{name!r} {change.broken}" for name, change in changes.items() if change.broken]
        missed = [text for name, change in changes.items() for text in thresholds.missed(name, change, own)]
        uncovered = [name for name, change in changes.items() if not (change.broken or thresholds.cover(own, change))]
        is_same = self._moved_call is None
        moved = [] if is_same else [name for name in uncovered if outputs.has_moved(pairs[name], tolerance)]
        lost = [text for name in moved for text in self._lost(name, pairs[name])]
        faults = broken + missed + lost
        self._notes += faults
        if unmeasured := [key for key in own if not any(thresholds.cover([key], each) for each in changes.values())]:
            self._notes.append(f"no output has {listed(unmeasured, 'or')}, so that threshold says nothing")
        is_settled = own and not faults and (self._is_lossy or not moved)
        if self.to or is_settled or is_same:
            if faults:
                return True
            if blank := blank_outputs(self.referee.case, olds):
                self._notes.append(why_nothing_shows(blank))
                return None
            return None if unmeasured else False
        by_oracles, said = self._ask_the_oracles(), self._keys["oracles"]
        # A default gives way to the oracles only where it was the base that lost something.
        is_base_off = said["base"] != "right" and said["target"] == "right"
        is_base_off &= not scope_of(self.other.side.target).precision
        is_base_off |= said["base"] == "wrong" and said["target"] in ("right", "rounding")
        if missed or (lost and not is_base_off) or by_oracles:
            return True
        if by_oracles is None:
            self._notes.append("to say how far the outputs may move, give --atol and --rtol, or --min-cosine")
        return None if unmeasured else by_oracles

    @property
    def _is_lossy(self) -> bool:
        return bool(self.to) or any(scope_of(each.side.target).precision for each in (self.base, self.other))

    def _lost(self, name: str, pairs: outputs.Pairs) -> Iterator[str]:
        """For an output that moved, and that no threshold of the user's covers."""
        tolerance = self.base.side.case.tolerance
        if self.to and (tolerance.atol is not None or tolerance.rtol is not None):
            yield f"{name!r} moved by more than --atol and --rtol allow"
        elif self._is_lossy:
            yield from thresholds.missed_by_default(name, self._keys["outputs"][name], pairs)

    def _ask_the_oracles(self) -> bool | None:
        base, other = (self.referee.audit(each.contender) for each in (self.base, self.other))
        self._keys["oracles"] = {"base": base.verdict, "target": other.verdict}
        if doubt := self.referee.doubt(self.base, self.other):
            self._notes.append(doubt)
            return None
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
        if len({bool(each.target.steps[-1].backend.gives) for each in sides}) > 1:
            self._notes.append("one side ends in a transform; to compare more than sizes, add a runtime to its chain")
            limits = {"size": limits["size"]}
        self.base.side.executor.console.status(f"measuring {self.request.label} on {self.other.contender.given}")
        try:
            ratios = measure(sides[0], sides[1], limits, self.question.budget, slack=_SLACK)
        except HarnessError as reason:
            self._notes.append(str(reason))
            self._worse |= dict.fromkeys([kind for kind in limits if kind != "size"] or limits)
            if isinstance(reason, SideFailed) and reason.side is sides[1] and not _is_starved(reason.failure):
                self._keys["change"], self._worse["outputs"] = "fails", True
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
        from harness.compare.layers import Pieces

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


def _is_starved(failure: Failure) -> bool:
    """Running out of time or memory is no evidence."""
    return failure.kind == "timeout" or (failure.kind == "crash" and failure.from_harness)
