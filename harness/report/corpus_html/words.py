"""The page's words, explained to a reader who has only the page. Each has a tone, which is its colour."""

from harness.case.types import NOT_A_BUG
from harness.report.corpus_page import BUILT

GUARD = "guard"

PROOFS = {
    "proven": ("green", "One release was run and showed the bug, and another was run and passed."),
    BUILT: ("blue", "The same, but on the release that passes an engine was only built, with no GPU to run it."),
    "open": ("amber", "The newest release showed the bug, and an independent backend gave the expected answer."),
    "stale": ("red", "The case has changed since its proof was made, or the proof cannot be read."),
    "missing": ("red", "No proof is stored."),
    GUARD: ("unknown", "The case records no bug. It is there to keep a right answer right."),
}
# Red is for what gives no sign of being wrong.
SYMPTOMS = {
    "value": ("red", "An output has wrong values."),
    "shape": ("red", "An output has the wrong shape."),
    "dtype": ("red", "An output has the wrong element type."),
    "outputs": ("red", "The outputs have the wrong names, or there are too few or too many."),
    "no-error": ("red", "Input that should be refused is accepted."),
    "invalid-model": ("violet", "A converter or an optimizer gives a model that is not valid."),
    "error": ("violet", "An exception is raised, and it is not one that the case expects."),
    "crash": ("pink", "The process dies."),
    "timeout": ("pink", "It does not finish in time."),
    "time": ("amber", "It runs more slowly than on an earlier release."),
    "load": ("amber", "It takes longer to load or to optimize than on an earlier release."),
    "memory": ("amber", "It takes more memory than on an earlier release."),
    "size": ("amber", "An optimizer gives a larger model than an earlier release did."),
}
STANDINGS = {
    "has it": ("red", "The release is in the bug's range."),
    "may have it": (
        "amber",
        "The release is older than the first sighting, lies between the last sighting and the fix, or is a "
        "pre-release at either end of the range; or the bug shows only on some hardware.",
    ),
}
TAGS = {
    "variant": "A second form of another case's bug.",
    NOT_A_BUG: "Shows a missing feature, a stated limit, or an unspecified value.",
    "unreported": "No upstream report was found.",
    "cross-run": "Found by running another backend's case on this one.",
    "hunted": "Found by varying the model of a known bug.",
    "dynamic-shape": "Needs a size that is known only at run time.",
    "quantization": "Is about quantized models.",
    "transformer": "Is about attention, caches, rotary embeddings, their fusions or int4 weights.",
    "architecture": "A real architecture, which the notes name, was seen to meet it.",
}
