"""A report's words, explained to a reader who has only the page."""

from harness.judge.result import OUTCOMES

_OF_OUTCOMES = {
    "regressed": "Shows a recorded bug on a release that should not have it.",
    "failed": "Is wrong in a way that its case does not expect.",
    "flaky": "Had different outcomes when it was repeated.",
    "error": "Could not be judged: a failed install, a missing golden or an invalid case, say.",
    "fixed": "Is right on a release that should show a recorded bug, so its case needs updating.",
    "known": "Shows a recorded bug that this release is known to have.",
    "built": "An engine was built, and no GPU ran it.",
    "unsupported": "The backend says that it lacks the op, dtype or opset.",
    "skipped": "The backend is not installed, or has no device.",
    "passed": "Gives the right answer.",
}
OF_OUTCOMES = {name: _OF_OUTCOMES[name] + " A failing outcome." * fails for name, fails in OUTCOMES.items()} | {
    "absent": "An earlier run has this result, and this one does not."
}
# Each list's title to its colour and meaning.
OF_LISTS = {
    "failing": ("red", ""),
    "newly failing": ("red", "Fails in a way that the baseline did not, or this release brings a known bug."),
    "no longer run": ("red", "Ran in the baseline, and is now absent, skipped, unsupported or off the GPU."),
    "invalid": ("red", "The case does not load, which a baseline does not excuse."),
    "fixed": ("green", "Was wrong in the baseline, and is now right."),
    "changed": ("unknown", "Differs from the baseline, and is no worse."),
    "still failing": ("unknown", "Fails as it did in the baseline."),
    "failing since": ("unknown", "Failed, or could not be judged, the last time it ran."),
    "flipping": ("flaky", "Came back to an outcome that it had left, or was flaky on some night."),
}
