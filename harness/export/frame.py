"""The lines around a script's body that give its exit status.

The body runs in a process of its own, since a crash or a hang is a result too. The frame judges nothing: it looks for
the symptom's words in what that process printed.
"""

from collections.abc import Mapping

from harness.backend_kit.literals import literal
from harness.case import patterns
from harness.case.types import Symptom
from harness.export.assertion import failure_words
from harness.judge.symptoms import symptom_of
from harness.shrink.failing import FailingTarget

_BARE = {"invalid-model": "ValidationError|InferenceError", "timeout": "SIGALRM", "crash": "SIG(?!ALRM)[A-Z]+"}
_ANY_FAILURE = r"\w(Error|Exception)\b"
_OPENING = (
    "if len(sys.argv) == 1:  # Run the rest, and exit with 1 if this bug shows, 125 if a package is missing, else 0."
)
PASSED = "status: 0\n"
"""How a script's output ends if its body ran to the end."""
_PRINT = 'print(said := {}run.stdout + run.stderr, "status:", run.returncode)'
_SIGNAL = r'f"killed by {signal.Signals(-run.returncode).name}\n" if run.returncode < 0 else ""'


def frame(failing: FailingTarget, body: str, environ: Mapping[str, str], writes_files: bool) -> list[str]:
    found = list(dict.fromkeys(filter(None, (_pattern(symptom, failing, body) for symptom in failing.symptoms))))
    lines = [f"os.environ.update({_keywords(environ)})"] if environ else []
    command = f"[sys.executable, __file__, {'folder' if writes_files else literal('run')}]"
    start = f'run = subprocess.run({command}, capture_output=True, errors="replace")'
    lines += ["with tempfile.TemporaryDirectory() as folder:", f"    {start}"] if writes_files else [start]
    if any(symptom.kind in ("crash", "timeout") for symptom in failing.symptoms):
        lines += [f"ending = {_SIGNAL}", _PRINT.format("ending + ")]
    else:
        lines.append(_PRINT.format(""))
    if any(patterns.search(pattern, line) for pattern in found for line in body.split("\n")):
        # A traceback quotes the script, and the regex must not find itself there.
        lines.append(
            r'said = "\n".join(line for line in said.split("\n") if line.strip() not in open(__file__).read())'
        )
    if (causes := failing.failure.text.split("\ncaused by "))[1:] and not any(
        patterns.search(pattern, cause) for pattern in found for cause in causes
    ):  # The regex spans several exceptions, outermost first, and Python prints that one last.
        lines.append('said = "".join(reversed(re.split("The above exception was|During handling of the above", said)))')
    searches = " or ".join(f"re.search({literal(pattern)}, said)" for pattern in found)
    lines.append(f"shows = run.returncode and {searches if len(found) == 1 else f'({searches})'}")
    missing = "ImportError|ModuleNotFoundError"
    if failing.failure.needs_engine:  # a script that has no GPU fails too
        lines.append(f'sys.exit(125 if re.search("{missing}|needs a GPU", said) else 1 if shows else 0)')
    else:
        lines.append(f'sys.exit(1 if shows else 125 if re.search("{missing}", said) else 0)')
    opening = _OPENING.replace("a package", "a package or GPU") if failing.failure.needs_engine else _OPENING
    return [opening, *(f"    {line}" for line in lines), *["os.chdir(sys.argv[1])"] * writes_files]


def _keywords(environ: Mapping[str, str]) -> str:
    if all(name.isidentifier() for name in environ):
        return ", ".join(f"{name}={literal(value)}" for name, value in environ.items())
    return literal(dict(environ))


def _pattern(symptom: Symptom, failing: FailingTarget, body: str) -> str | None:
    """None for a symptom that this script cannot show."""
    is_seen = symptom.kind == failing.failure.kind
    if symptom.kind not in ("error", *_BARE):
        return failure_words(symptom.kind, body) if is_seen else None
    if failing.failure.needs_engine and failing.failure.stage == "check":  # the words are the harness's own
        return _ANY_FAILURE
    if symptom.message or symptom.kind in _BARE:
        return symptom.message or _BARE[symptom.kind]
    # Any error at all would take in a missing package, or a mistake in the script.
    return symptom_of(failing.failure).message if is_seen else None
