"""Where one target is hunted: the cases to vary, and the variant that each number stands for."""

import functools
import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

from harness.case.digests import model_digest
from harness.case.types import Case, Target
from harness.errors import UsageError
from harness.hunt.causes import families_of
from harness.hunt.variation.space import Space, Variant
from harness.hunt.variation.spaces import SPACES

_GUARD_WEIGHT = 10
_OWN_SHARE = 2 / 3


@dataclass(frozen=True)
class Plan:
    """A variant before it is made, which is cheap to pass over."""

    number: int
    parent: Case
    is_own: bool
    changes: tuple[str, ...]
    luck: float
    """From 0 to 1. It is tried if its promise is greater."""


def is_parent(case: Case) -> bool:
    """The case must be ready. One that expects an error is no valid model, and one that hangs costs too much."""
    hangs = any(symptom.kind == "timeout" for bug in case.bugs for symptom in bug.symptoms)
    needs_more = any(step.files for target in case.targets for step in target.steps)
    if hangs or needs_more or any(call.raises for call in case.calls) or case.model.kind not in SPACES:
        return False
    return SPACES[case.model.kind].can_vary(case)


@dataclass(frozen=True, eq=False)
class Ground:
    target: Target
    parents: Sequence[Case]
    """Of one kind."""
    seed: int

    @staticmethod
    def all_for(target: Target, parents: Sequence[Case], seed: int) -> list["Ground"]:
        """One for each kind of model that the target takes."""
        kinds = [kind for kind in SPACES if target.steps[0].backend.can_take(kind)]
        groups = [group for kind in kinds if (group := [case for case in parents if case.model.kind == kind])]
        if not groups:
            raise UsageError(f"--on {target.label}: none of the cases has a model that it takes and that can be varied")
        return [Ground(target, group, seed) for group in groups]

    @property
    def kind(self) -> str:
        return self.parents[0].model.kind

    @property
    def space(self) -> Space:
        return SPACES[self.kind]

    @functools.cached_property
    def digest(self) -> str:
        """With other parents, a number stands for another variant."""
        return hashlib.sha256(repr([(case.id, model_digest(case)) for case in self.parents]).encode()).hexdigest()[:12]

    @functools.cached_property
    def _own(self) -> dict[str, Case]:
        names = set(self.target.names)
        return {case.id: case for case in self.parents if any(names & set(each.names) for each in case.targets)}

    @functools.cached_property
    def _favoured(self) -> list[Case]:
        """Most failures near a known bug are that bug again. Near a guard, none is."""
        return [case for case in self._own.values() for _ in range(1 if case.bugs else _GUARD_WEIGHT)]

    @functools.cached_property
    def _own_bugs(self) -> list[tuple[frozenset[str], Case]]:
        return [(families_of(case), case) for case in self._own.values() if case.bugs]

    def within(self, variant: Case) -> list[Case]:
        """The target's own cases of bugs, of which the variant has every operator."""
        families = families_of(variant)
        return [case for needed, case in self._own_bugs if needed <= families]

    def plan(self, number: int) -> Plan:
        random = Random(f"{self.seed} {number}")
        parent = random.choice(self._favoured if self._own and random.random() < _OWN_SHARE else self.parents)
        weights = self.space.changes
        changes = random.choices(list(weights), list(weights.values()), k=random.choice([1, 1, 2, 2, 2, 3, 3, 4]))
        return Plan(number, parent, parent.id in self._own, tuple(changes), random.random())

    def variant(self, plan: Plan) -> Variant | None:
        """The same for the same seed, number and parents, whatever was tried before."""
        parent = plan.parent
        bare = Case(parent.location, "", parent.model, parent.calls, (self.target,), parent.example)
        bare = replace(bare, weights=parent.weights)
        return self.space.vary(bare, plan.changes, Random(f"{self.seed} {plan.number} changes"), self.parents)
