"""Naming the bug of a part that holds subgraphs or calls functions, whose other nodes have nothing to do with it."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from harness.case.types import Step
from harness.known.identify import Identity
from harness.known.operators import operators_of
from harness.known.patterns import overlap
from harness.models.onnx import protos
from harness.models.onnx.rewriting import Rewriter
from harness.models.search import Search
from harness.shrink.failing import FailingTarget
from harness.shrink.holding import holding
from harness.shrink.judge import Judge


def lifted(part: FailingTarget, oracle: Step, values: dict[str, Any], deadline: float) -> FailingTarget | None:
    """The guilty nodes as a graph of their own. None if it has no body, or fails only with that in its place."""
    if not any(operator.is_nested for operator in operators_of(part.case).all):
        return None
    judge = Judge(part, deadline)
    judge.oracle = oracle
    search = Search(judge, part.case, lambda _: None, nodes=protos.node_count(part.case.model))
    Rewriter(search, values).lift()
    if search.best is part.case or not part.shows(trial := part.run(search.best)):
        return None
    return holding(part.executor, search.best, part.target, part.pins, trial)


def identify_inside(
    part: FailingTarget, alone: FailingTarget, identify: Callable[[FailingTarget], Identity]
) -> Identity:
    """`alone` is what was lifted out of `part`. Its nodes are named as they stand in the model."""
    identity = identify(alone)
    own = [each for each in operators_of(alone.case).all if each.names[0] in identity.nodes]
    there = overlap(own, operators_of(part.case, only_taken=bool(part.failure.outputs)))
    return replace(identity, nodes=there.nodes if there else identity.nodes, wider=None)
