"""A title for a new case, from its operators and its failure."""

from harness.models.kinds import kind_of
from harness.shrink.blame import Blame
from harness.shrink.failing import FailingTarget

_EFFECTS = {
    "timeout": "never finishes",
    "crash": "kills the process",
    "error": "is rejected",
    "no-error": "does not raise",
    "invalid-model": "becomes an invalid model",
    "outputs": "gives the wrong outputs",
    "dtype": "gives the wrong dtype",
    "shape": "gives the wrong shape",
    "value": "gives wrong values",
    "time": "got slower",
    "load": "takes longer to load",
    "memory": "takes more memory",
    "size": "becomes a larger model",
}
_OPS_NAMED = 4


def title_for(failing: FailingTarget, blame: Blame | None = None) -> str:
    ops = kind_of(failing.case.model).ops(failing.case.model)
    what = " then ".join(ops) if 0 < len(ops) <= _OPS_NAMED else f"A model of {len(ops)} nodes" if ops else "The model"
    cause = f" ({', '.join(blame.cures[0])})" if blame and blame.cures else ""
    return f"{what} {_EFFECTS[failing.failure.kind]} on {failing.failure.step}{cause}"
