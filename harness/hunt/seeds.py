"""The cases that a hunt varies for one target, and the variant that each number stands for."""

import functools
import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from harness.case.digests import model_digest
from harness.case.types import Case, Target
from harness.errors import UsageError
from harness.hunt.variation.space import Variant
from harness.hunt.variation.spaces import SPACES

_GUARD_WEIGHT = 10  # most failures near a known bug are that bug again, and none near a guard is
_OWN_SHARE = 2 / 3  # of the variants, those that start from a case written for the target


@dataclass(frozen=True)
class Plan:
    """What a variant is made from."""

    number: int
    parent: Case
    changes: tuple[str, ...]


def is_parent(case: Case) -> bool:
    """The case must be ready. A case that expects an error is not a valid model, and one that hangs costs too much."""
    hangs = any(symptom.kind == "timeout" for bug in case.bugs for symptom in bug.symptoms)
    needs_files = any(step.files for target in case.targets for step in target.steps)
    if hangs or needs_files or case.cost or any(call.raises for call in case.calls) or case.model.kind not in SPACES:
        return False
    return SPACES[case.model.kind].can_vary(case)


@dataclass(frozen=True, eq=False)
class SeedPool:
    target: Target
    kind: str
    parents: Sequence[Case]
    seed: int

    @staticmethod
    def all_for(target: Target, parents: Sequence[Case], seed: int) -> list["SeedPool"]:
        """One pool for each kind of model that the target takes."""
        kinds = [kind for kind in SPACES if target.steps[0].backend.can_take(kind)]
        groups = {kind: [case for case in parents if case.model.kind == kind] for kind in kinds}
        if not any(groups.values()):
            raise UsageError(f"--on {target.label}: none of the cases has a model that it takes and that can be varied")
        return [SeedPool(target, kind, group, seed) for kind, group in groups.items() if group]

    @property
    def digest(self) -> str:
        """With other parents, a number stands for another variant."""
        return hashlib.sha256(repr([(case.id, model_digest(case)) for case in self.parents]).encode()).hexdigest()[:12]

    @functools.cached_property
    def _own(self) -> list[Case]:
        names = set(self.target.names)
        own = [case for case in self.parents if any(names & set(each.names) for each in case.targets)]
        return [case for case in own for _ in range(1 if case.bugs else _GUARD_WEIGHT)]

    def plan(self, number: int) -> Plan:
        random = Random(f"{self.seed} {number}")
        parent = random.choice(self._own if self._own and random.random() < _OWN_SHARE else self.parents)
        weights = SPACES[self.kind].changes
        changes = random.choices(list(weights), list(weights.values()), k=random.choice([1, 1, 2, 2, 2, 3, 3, 4]))
        return Plan(number, parent, tuple(changes))

    def variant(self, plan: Plan) -> Variant | None:
        """The same seed, number and parents give the same variant, whatever was tried before."""
        parent, random = plan.parent, Random(f"{self.seed} {plan.number} changes")
        bare = Case(
            parent.location, "", parent.model, parent.calls, (self.target,), parent.example, weights=parent.weights
        )
        return SPACES[self.kind].vary(bare, plan.changes, random, self.parents)
