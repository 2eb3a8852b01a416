"""Reading a result file. It may come from another machine, another release or another tool, so nothing is assumed."""

import dataclasses
import json
from pathlib import Path
from typing import Any

from harness.case.keywords import compile_keywords
from harness.errors import UsageError, unknown
from harness.judge.result import OUTCOMES, Result
from harness.report.result_file import FORMAT
from harness.report.run import Run
from harness.report.scope import Scope

# A shape is a type or a tuple of them, [shape] for a list, {str: shape} for a mapping, or a dict of named keys.
# A key that is null counts as absent, and keys that are not named here are dropped.
_FAILURE = dict.fromkeys(("kind", "step", "stage", "message"), str)
_BUG = dict.fromkeys(("package", "introduced", "first_seen", "last_seen", "fixed", "status", "red", "green"), str)
_RESULT = dict.fromkeys(
    ("case", "target", "outcome", "note", "device", "title", "path", "model", "log", "rerun"), str
) | {
    "versions": {str: str},
    "seconds": (int, float),
    "failure": _FAILURE,
    "backends": [str],
    "invalid": bool,
    "repeats": {str: int},
    "costs": {str: dict.fromkeys(("ratio", "low", "high"), (int, float))},
    "sources": [str],
    "bugs": [_BUG],
    "picture": {"output": str, "shape": [int], "rows": [str]},
}
_RUN = {
    "results": [_RESULT],
    "selected": [{"paths": [str], "keywords": str, "backends": [str], "on": [str], "shard": [int]}],
    "complete": bool,
    "problems": [str],
    "left_out": [[str]],
    "started": str,
    "platform": str,
}


def read_run(path: Path) -> Run:
    try:
        content = json.loads(path.read_bytes())
    except OSError as error:
        raise UsageError(f"cannot read {path}: {error.strerror}") from error
    except (ValueError, RecursionError) as error:
        raise UsageError(f"{path} is damaged, or is not a result file: it is not valid JSON ({error})") from error
    version = content.get("format") if isinstance(content, dict) else None
    if type(version) is int and version > FORMAT:
        raise UsageError(f"{path} has format {version}, and this reads format {FORMAT}; it needs a newer repro-harness")
    if type(version) is not int or version != FORMAT or content.get("results") is None:
        raise UsageError(f"{path} is not a result file; `repro run --json FILE` writes one")
    try:
        return _run(_checked(content, _RUN, ""), path)
    except (ValueError, UsageError) as error:
        raise UsageError(f"{path} is damaged: {error}") from error


def _checked(value: Any, shape: Any, where: str) -> Any:
    wanted: Any = type(shape) if isinstance(shape, list | dict) else shape
    if not isinstance(value, wanted):
        raise ValueError(f"{where.lstrip('.')} cannot be {json.dumps(value)[:40]}")
    if isinstance(shape, list):
        return [_checked(item, shape[0], f"{where}[{index}]") for index, item in enumerate(value)]
    if isinstance(shape, dict):
        shapes = dict.fromkeys(value, shape[str]) if str in shape else shape
        return {k: _checked(v, shapes[k], f"{where}.{k}") for k, v in value.items() if k in shapes and v is not None}
    return value


def _run(content: dict[str, Any], path: Path) -> Run:
    return Run(
        results=[_result(entry, f"results[{index}]") for index, entry in enumerate(content["results"])],
        scopes=list(map(_scope, content.get("selected") or [{}])),
        complete=content.get("complete", True),
        problems=content.get("problems", []),
        left_out=list(map(tuple, content.get("left_out", []))),
        started=content.get("started", ""),
        platform=content.get("platform", ""),
        files=[str(path)],
    )


def _scope(entry: dict[str, Any]) -> Scope:
    given: dict[str, Any] = {key: tuple(value) if isinstance(value, list) else value for key, value in entry.items()}
    scope = Scope(**given)
    compile_keywords(scope.keywords)
    if scope.shard is not None and not (len(scope.shard) == 2 and 1 <= scope.shard[0] <= scope.shard[1]):
        raise ValueError(f"{list(scope.shard)} is not a shard")
    return scope


def _result(entry: dict[str, Any], where: str) -> Result:
    for key in ("case", "target", "outcome"):
        if key not in entry:
            raise ValueError(f"{where} has no {key}")
    repeats = entry.get("repeats", {})
    for outcome in (entry["outcome"], *repeats):
        if outcome not in OUTCOMES:
            raise ValueError(f"{where}: {unknown('outcome', outcome, OUTCOMES)}")
    if any(count < 1 for count in repeats.values()):
        raise ValueError(f"{where}.repeats cannot be {json.dumps(repeats)}")
    if len(repeats) > 1:  # stored files of format 1 may call it `failed`
        entry["outcome"] = "flaky"
    if not 0 <= entry.get("seconds", 0) < 1e9:
        raise ValueError(f"{where}.seconds cannot be {entry['seconds']}")
    result = Result(**{"backends": entry["target"].split("+"), **entry})
    failure = {"kind": "", "step": "", "stage": None, "message": ""} | result.failure if result.failure else None
    return dataclasses.replace(result, failure=failure, bugs=[dict.fromkeys(_BUG) | bug for bug in result.bugs])
