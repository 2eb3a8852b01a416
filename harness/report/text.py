"""Text from a case or a backend, made safe to show."""

import re

from harness.judge.result import Result

_COLOUR = re.compile(r"\x1b\[[0-9;]*m")
# Control characters, those that reorder text, and what XML or UTF-8 cannot hold.
_UNSAFE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


def printable(text: str) -> str:
    """Control characters other than newline and tab are spelled out, as in `\\x1b`."""
    return _UNSAFE.sub(lambda found: ascii(found[0])[1:-1], text)


def without_colour(text: str) -> str:
    return _COLOUR.sub("", text)


def without_paths(text: str) -> str:
    """With only the last part of each absolute path, which belongs to whichever machine built or ran a release."""
    return re.sub(r"(?<![\w.:/])/(?:[\w.+@-]+/)+", "", text)


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def explain(result: Result) -> str:
    """Everything about a result that fits on one screen, ending with the command to run next."""
    lines = []
    if failure := result.failure:
        place = f"{failure['step']}, {failure['stage']} stage" if failure["stage"] else failure["step"]
        lines += [f"{failure['kind']} ({place})", without_colour(failure["message"])]
    lines += [result.note] if result.note else []
    if result.versions:
        lines.append("with " + ", ".join(f"{package} {version}" for package, version in result.versions.items()))
    lines += [f"rerun: {result.rerun}"] if result.rerun else []
    return printable("\n".join(lines))
