"""Which part of torch.compile is guilty, by PyTorch's own bisector."""

import tempfile

from harness.api import Experiment, Finding

_MOST_TRIALS = 80


def blame(experiment: Experiment) -> Finding:
    if experiment.stage == "check":
        return Finding("no pass is blamed: Dynamo decides when to compile again. TORCH_LOGS=recompiles says why")
    with tempfile.TemporaryDirectory(prefix="repro-") as state:
        good = None
        for _ in range(_MOST_TRIALS):
            found = experiment.ask("bisect", bisector_state=state, good=good)
            if found is not None:
                break
            good = bool(experiment.passes(bisector_state=state))
    if not found:
        return Finding("no pass is blamed: PyTorch's bisector reached no finding")
    if not found["subsystem"]:
        return Finding(f"no pass is at fault: PyTorch's bisector finds it in {found['backend']}, and no further")
    detail = f" ({found['debug_info']})" if found["debug_info"] else ""
    explanation = f"PyTorch's bisector finds it in {found['backend']}, {found['subsystem']}{detail}"
    return Finding(explanation, [[found["subsystem"]]])
