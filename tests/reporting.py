"""What the tests of reports, shards and the plugin have in common."""

import json
import os
import shutil
import subprocess
import sys

import pytest
from support import onnx_case

WRONG = "{y: [-1, 5]}"
OPEN_BUG = "[{symptom: {kind: value, got: {y: [-1, -2]}}}]"
MIXED = {
    "passes": (onnx_case(backends="[onnxruntime, tract]"), "passed"),
    "build/known": (onnx_case(expect=WRONG, bugs=OPEN_BUG), "known"),
    "fails": (onnx_case(expect=WRONG, backends="[tract]"), "failed"),
    "fixed": (onnx_case(bugs=OPEN_BUG), "fixed"),
    "regressed": (onnx_case(expect=WRONG, bugs="[{fixed: 1.0.0, symptom: {kind: value}}]"), "regressed"),
    "skips": (onnx_case(backends="[{onnxruntime: {provider: cuda}}]"), "skipped"),
    "no-golden": (onnx_case(expect=None), "error"),
}
HOSTILE = (
    "</script></pre><img src=x onerror=alert(1)> ]]> &amp; **b** _i_ `c` [l](http://a.invalid) www.a.invalid | \\| "
    "$x$ \x1b[2J \x00 \x07 \r \u202e \ufffe"
)
SHOWN = HOSTILE.encode("unicode_escape").decode().replace("\\\\", "\\")


def write_mixed(project):
    """A case for each outcome that a machine without a GPU can give, in a project that has opted in."""
    project.write("pytest.ini", "[pytest]\nrepro_roots = cases\n")
    for name, (text, _) in MIXED.items():
        project.write(name, text)
    return {name: outcome for name, (_, outcome) in MIXED.items()}


def outcomes(content):
    return sorted((result["case"], result["target"], result["outcome"]) for result in content["results"])


def result(case, outcome="passed", **keys):
    """An entry with no more than the keys that the format promises."""
    failure = {"kind": "value", "step": "tract", "stage": "run", "message": "'y' differs"}
    return {
        "case": case,
        "target": "tract",
        "outcome": outcome,
        "versions": {"tract": "1.0"},
        "seconds": 0.1,
        "failure": failure if outcome in ("known", "failed", "regressed") else None,
    } | keys


def write_results(project, name, *results, **keys):
    return project.write(name, json.dumps({"format": 1, "results": results, **keys}))


def write_nights(project, *releases, **cases):
    """A file for each release of tract, from 2026-03-01 on. A case has a word for each night, or `-` if absent."""
    special = {"flaky": {"outcome": "failed", "repeats": {"failed": 1, "passed": 2}}}
    special |= {"error": {"versions": {}}, "skipped": {"versions": {}}}
    for night, release in enumerate(releases):
        words = {case: text.split()[night] for case, text in cases.items()}
        entries = [
            result(case, word, versions={"tract": release}) | special.get(word, {})
            for case, word in words.items()
            if word != "-"
        ]
        write_results(project, f"night-{night}.json", *entries, started=f"2026-03-{night + 1:02}T02:00:00+00:00")
    return [f"night-{night}.json" for night in range(len(releases))]


def run_pytest(folder, *words, python=sys.executable, env=None):
    environ = {key: value for key, value in os.environ.items() if not key.startswith("PYTEST_")} | (env or {})
    command = [python, "-m", "pytest", "-p", "no:cacheprovider", *map(str, words)]
    return subprocess.run(
        command, cwd=folder, env=environ, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, timeout=600
    )


def program(*names):
    """In CI a missing program is a failure, since a skipped test there would never be noticed."""
    path = os.pathsep.join([os.environ["PATH"], "/usr/sbin"])
    found = next(filter(None, (shutil.which(name, path=path) for name in names)), None)
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{names[0]} is not installed")
    return found
