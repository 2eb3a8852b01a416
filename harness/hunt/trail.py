"""How far the hunt of one target has come, and which variants are worth trying next. It runs nothing.

The same seed must give the same variants, however many jobs run and wherever a hunt was stopped. So they come in
rounds, and a choice rests only on earlier rounds. What came of following up a failure counts some rounds later still.
"""

import math
from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from harness.hunt.ground import Plan

ROUND = 256
LAG = 8 * ROUND
_USUAL_PROMISE, _LEAST_PROMISE = 0.5, 0.02
_VARIANTS_FOR_A_BUG = 500


def arms_of(plan: Plan) -> list[str]:
    """What may get the credit for a variant."""
    return [f"case {plan.parent.id}", "own cases" if plan.is_own else "other cases", *dict.fromkeys(plan.changes)]


@dataclass
class Trail:
    place: int = 0
    """How many of its shard's numbers have been tried or passed over."""
    tried: Counter[str] = field(default_factory=Counter)
    """By arm, up to the last whole round."""
    wasted: Counter[str] = field(default_factory=Counter)
    """Those of them that were invalid, or failed in a way that had been seen."""
    this_round: list[tuple[list[str], bool]] = field(default_factory=list)
    failures: Counter[str] = field(default_factory=Counter)
    """By what they look like before they are reduced."""
    pending: list[int] = field(default_factory=list)
    """The places of failures that are still to be followed up."""
    followed: list[dict[str, Any]] = field(default_factory=list)
    """Of each that was: its place, its arms if it was a new bug, and its effect and reduced graph."""

    @staticmethod
    def read(stored: dict[str, Any]) -> "Trail":
        counters: dict[str, Any] = {key: Counter(stored[key]) for key in ("tried", "wasted", "failures")}
        return Trail(**(stored | counters))

    @property
    def horizon(self) -> int:
        """Failures before this place count in the present round, so their follow-ups must have ended."""
        return self.place - self.place % ROUND - LAG

    def _settled(self) -> list[dict[str, Any]]:
        return [each for each in self.followed if each["place"] < self.horizon]

    def chosen(self, plans: list[Plan]) -> list[bool]:
        """Which of this round's plans to try."""
        paying = [each["arms"] for each in self._settled() if each["arms"]]
        paid = Counter(arm for arms in paying for arm in arms)
        rate = (len(paying) + 1) / (self.tried["own cases"] + self.tried["other cases"] + _VARIANTS_FOR_A_BUG)

        def promise(plan: Plan) -> float:
            # Each arm's bugs against those that the usual rate would give it, starting from even.
            parent, group, *changes = [(paid[arm] + 1) / (self.tried[arm] * rate + 1) for arm in arms_of(plan)]
            useful = 1 - self.wasted[arms_of(plan)[0]] / (self.tried[arms_of(plan)[0]] + 2)
            gain = parent * group * math.prod(changes) ** (1 / len(changes)) * useful
            return max(_USUAL_PROMISE * float(gain), _LEAST_PROMISE)

        return [plan.luck < promise(plan) for plan in plans]

    def is_worth_following(self, effect: str, words: str | None, families: frozenset[str], parent: str) -> bool:
        """Count a failure. Of those that look alike ever fewer are followed up, since one bug fails many variants."""
        shapes = [each["families"] for each in self._settled() if each["effect"] == effect]
        like = min((shape for shape in shapes if families.issuperset(shape)), key=len, default=[parent])
        look = " ".join([effect, words] if words else [effect, *like])
        self.failures[look] += 1
        count = self.failures[look]
        return count.bit_count() == 1 if words else math.isqrt(count) ** 2 == count

    def note(self, plan: Plan, is_wasted: bool) -> None:
        self.this_round.append((arms_of(plan), is_wasted))

    def advance(self) -> None:
        self.place += 1
        if self.place % ROUND == 0:
            self.tried.update(arm for arms, _ in self.this_round for arm in arms)
            self.wasted.update(arms[0] for arms, is_wasted in self.this_round if is_wasted)
            self.this_round.clear()
