"""Which stage is guilty. tract has no switch for a single pass."""

from harness.api import Experiment, Finding


def blame(experiment: Experiment) -> Finding:
    if experiment.stage != "run":
        return Finding(f"it fails at tract's {experiment.stage or 'unnamed'} stage, before the model runs")
    for until, guilty in [("declutter", "optimize"), ("typed", "declutter")]:
        passes = experiment.passes(until=until)
        if passes:
            return Finding(f"it passes without tract's {guilty} stage", [[guilty]], guilty, {"until": until})
        if passes is None:
            return Finding("no pass is blamed: it shows at the run, and this tract always optimizes")
    return Finding("no pass is at fault: it fails without the declutter and optimize stages too")
