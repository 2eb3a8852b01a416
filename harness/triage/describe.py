"""Words for a failure that nobody has described yet."""

import re

from harness.case import models
from harness.case.types import Case
from harness.triage.blame import Blame
from harness.triage.subject import Subject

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
}
_OPS_NAMED = 4


def ops_of(case: Case) -> list[str]:
    if case.model.kind == "onnx":
        return [node.op_type for node in models.proto_of(case.model).graph.node]
    return re.findall(r"torch\.ops\.\w+\.(\w+)", case.model.text or "")


def title_for(subject: Subject, blame: Blame | None = None) -> str:
    ops = ops_of(subject.case)
    what = " then ".join(ops) if 0 < len(ops) <= _OPS_NAMED else f"A model of {len(ops)} nodes" if ops else "The model"
    cause = f" ({', '.join(blame.cures[0])})" if blame and blame.cures else ""
    return f"{what} {_EFFECTS[subject.failure.kind]} on {subject.failure.step}{cause}"
