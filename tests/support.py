"""Running the real command on cases that a test writes."""

import importlib.util
import json
import os
import re
import subprocess
import sys
import textwrap
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pytest

from harness.case import dtypes
from harness.case.types import Declared
from harness.report.claim import is_report
from harness.wire.values import dtype_name

ROOT = Path(__file__).parent.parent
WITH_JSON = ("run", "accept", "prove", "bisect", "blame", "reduce", "triage", "list", "hunt", "check", "doctor")
WITH_JSON += ("compare",)
REPRO = [sys.executable, "-m", "harness"]
DISPUTED = (
    "(float[4] x) => (float[4] y) <float[1,2] k = {1e10, 1e10}, float[1,1] s = {1}, int8[1,1] z = {0}> "
    "{ q = QuantizeLinear <block_size = 2> (k, s, z)  c = Cast <to = 1> (q)  m = ReduceMax <keepdims = 0> (c) "
    " y = Add (x, m) }"
)
"""A graph of opset 21 on which the oracles disagree. The reference does not saturate, and onnxruntime is right."""

needs_executorch = pytest.mark.skipif(not importlib.util.find_spec("executorch"), reason="`tox -e executorch` runs it")


def corpus_case(name):
    [path] = (ROOT / "cases").rglob(f"{name}.yaml")
    return path


def onnx_case(graph="(float[2] x) => (float[2] y) { y = Neg (x) }", opset=13, **keys):
    """A case's text. Each keyword is a top-level key, written as YAML; None leaves a default out."""
    model = f'<ir_version: {8 if opset < 19 else 10}, opset_import: ["" : {opset}]>\ng {graph}'
    defaults = {"inputs": "{x: [1, 2]}", "expect": "{y: [-1, -2]}", "backends": "[onnxruntime]"}
    return _case("onnx", model, defaults | keys)


def if_installed(backend):
    """As a test's parameter. Every other backend must be there."""
    return pytest.param(backend, marks=[needs_executorch] * (backend == "executorch"))


def python_case(source, kind="torch", **keys):
    return _case(kind, textwrap.dedent(source).strip(), {"backends": "[torch-eager]"} | keys)


def _case(kind, model, keys):
    rest = "".join(f"{key}: {value}\n" for key, value in keys.items() if value is not None)
    return f"title: a test\nmodel:\n  {kind}: |\n{textwrap.indent(model, '    ')}\n{rest}"


def changed(value):
    """An answer changed in its value, its shape and its dtype, each by little."""
    if type(value) in (int, float):  # a tuple of one would be the same answer, if it is all that a call returns
        yield "value", value - 1
        return
    if not isinstance(value, np.ndarray):
        yield "value", [*value, 0] if isinstance(value, list) else 1 if value is None else (value,)
        return
    name = dtype_name(value)
    yield "shape", value[None]
    yield "dtype", np.zeros(value.shape, np.int8) if name == "string" else dtypes.widen(value).real.astype(object)
    if name == "float32":
        yield "dtype", value.astype(np.float64)
    for index in {0, value.size - 1} if value.size else ():
        other, old = value.copy(), dtypes.widen(value).flat[index]
        if name in ("string", "bool"):
            other.flat[index] = old + "x" if name == "string" else not old
        elif dtypes.is_integer(name):
            other.flat[index] = old - 1 if old > 0 else old + 1
        else:
            step = 0.5 if value.itemsize == 1 else 0.05
            other.flat[index] = old - np.copysign(max(abs(old), 1) * step, old.real) if np.isfinite(old) else 0
        yield "value", other


def varies(case, bug):
    """Whether some of its values are left open. Inference gives none, nor does an engine of the wrong type."""
    gots = [symptom.got for symptom in bug.symptoms if symptom.got]
    has_values = case.target(bug.target).names[-1] not in ("tensorrt", "torch-tensorrt", "onnx-infer")
    return any(got.varies or (has_values and Declared in map(type, got.outputs.values())) for got in gots)


@dataclass
class Done:
    code: int
    out: str
    json: dict | None

    @property
    def results(self):
        return {result["case"]: result for result in self.json["results"]}

    @property
    def outcomes(self):
        return {case: result["outcome"] for case, result in self.results.items()}


class Project:
    """A folder with a cases/ in it."""

    def __init__(self, folder):
        self.folder = folder

    def write(self, name, content):
        path = self.folder / (name if "." in name else f"cases/{name}.yaml")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    def repro(self, *words, env=None, with_json=True, **options):
        written = self.folder / "out.json"
        written.unlink(missing_ok=True)
        with_json &= words[0] in WITH_JSON
        done = subprocess.run(
            [*REPRO, *map(str, words), *(["--json", str(written)] if with_json else [])],
            cwd=self.folder,
            env=os.environ | (env or {}),
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            timeout=900,
            **options,
        )
        # A backend's own traceback may be quoted, and is then indented.
        assert not re.search(r"(?m)^Traceback|the harness itself failed", done.stdout), done.stdout
        if with_json and written.exists():  # or the same command could not be run twice
            assert is_report(written, "results" if words[0] == "run" else words[0]), written.read_text()
        return Done(done.returncode, done.stdout, json.loads(written.read_text()) if written.exists() else None)

    def output(self, *words):
        return subprocess.run([*REPRO, *words], cwd=self.folder, capture_output=True, text=True, check=True).stdout
