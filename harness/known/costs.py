"""The known regressions in cost that lie between two releases, and where a model has their operators."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from harness.case.types import Case, Target
from harness.judge.outcomes import Trial
from harness.known.bugs import Known, applicable
from harness.known.likeness import NON_CONSTANT
from harness.known.operators import operators_of
from harness.known.patterns import matches


def between(bugs: Sequence[Known], target: Target, cheap: Trial, costly: Trial) -> list[Known]:
    """Those that the release of `costly` may have, and that of `cheap` has not."""
    others = applicable(bugs, "onnx", target, cheap)
    return [known for known in applicable(bugs, "onnx", target, costly) if known not in others]


def places_in(case: Case, bugs: Sequence[Known], kinds: Collection[str]) -> dict[Known, list[str]]:
    """For each bug in one of these costs whose operators the model has, with like dtypes and modes: those nodes.

    A case has its large weights as inputs, so a constant in their place is no difference.
    """
    operators, found = operators_of(replace(case, calls=case.calls[:1])), {}
    for known in (each for each in bugs if any(symptom.kind in kinds for symptom in each.bug.symptoms)):
        alike = (each for each in matches(known.pattern, operators) if set(each.differences) <= {NON_CONSTANT})
        if nodes := [node for each in alike for node in each.nodes]:
            found[known] = nodes
    return found
