"""The flags of a command that we print, so that it runs one target again as it ran."""

import shlex
from pathlib import Path

import yaml

from harness.case.selection import Selection
from harness.case.types import Case, Step, Target
from harness.execute.executor import Settings
from harness.execute.reach import used_by


def rerun(case: Case, target: Target, selection: Selection, settings: Settings, repeat: int) -> str:
    if case.location.suite:
        words = ["--suite", case.location.suite, "-k", case.id.partition("/")[2]]
    else:
        words = [path_word(case.path)]
    if selection.on:
        words += ["--on", next(text for text, given in selection.on.items() if given.steps == target.steps)]
    else:
        words += target_flags(case, target)
    words += environment_flags(settings, case, target)
    return shlex.join(["repro", "run", *words, *(["--repeat", str(repeat)] if repeat > 1 else [])])


def on_case(command: str, path: Path, case: Case, settings: Settings, *flags: str) -> str:
    """For a case that was just written to `path`."""
    return shlex.join(["repro", command, path_word(path), *environment_flags(settings, case, *case.targets), *flags])


def triage_flags(oracle: Step | None, bisect: bool, since: str | None) -> list[str]:
    flags = [("--oracle", oracle and oracle.name), ("--since", since)]
    return [word for flag, value in flags if value for word in (flag, value)] + ["--no-bisect"] * (not bisect)


def path_word(path: Path) -> str:
    return f"./{path}" if str(path).startswith("-") else str(path)


def target_flags(case: Case, target: Target) -> list[str]:
    """Those that choose one of the case's own targets, and no other."""
    if len(case.targets) == 1:
        return []
    taken = {name for other in case.targets if other.label != target.label for name in other.names}
    own = [name for name in target.names if name not in taken]
    return ["-b", own[-1]] if own else ["--on", spelled(target)]


def spelled(target: Target) -> str:
    """As `--on` takes it. A command that added options to it will add them again."""
    target = target.without(*target.unasked)
    if not any(step.options for step in target.steps):
        return "+".join(target.names)
    from harness.format.write import target_as_data  # a run rarely needs the writer

    data = target_as_data(target, Path("case.yaml"), dict)
    text = yaml.safe_dump([data], default_flow_style=True, width=10**6).strip()[1:-1]
    return text[1:-1] if isinstance(data, dict) else text


def environment_flags(settings: Settings, case: Case, *targets: Target) -> list[str]:
    """Without a `--with` or a `--python` that these targets do not use, since that would be refused."""
    pins, python = used_by(settings, case, targets)
    flags = [("--with", pin) for pin in pins]
    others = [("--python", python), ("--device", settings.device), ("--memory", settings.memory_mb)]
    return [str(word) for flag, value in [*flags, *others] if value for word in (flag, value)]
