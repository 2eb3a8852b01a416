"""Which transformers and rewrite rules are guilty."""

from harness.api import Experiment, Finding


def blame(experiment: Experiment) -> Finding:
    disabled = experiment.options.get("disable", [])
    found = experiment.cures(experiment.ask("passes"), lambda off: {"disable": [*disabled, *sorted(off)]})
    if not found.cures and experiment.passes(level="none"):
        return Finding(
            "no named pass is at fault, but it passes with `level: none`: the rewrite cannot be turned off alone",
            workaround={"level": "none"},
        )
    return found
