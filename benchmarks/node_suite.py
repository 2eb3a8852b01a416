"""Reconcile `repro run --suite onnx-node --on onnxruntime` with `onnx.backend.test`, test by test."""

import json
import os
import re
import subprocess
import sys
import tempfile
import unittest
import warnings
from collections import Counter, defaultdict
from pathlib import Path


def peer() -> dict[str, str]:
    """Each test's error, or "" if it passes."""
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    warnings.simplefilter("ignore")
    import onnx.backend.test
    import onnxruntime.backend

    onnxruntime.set_default_logger_severity(4)
    tests = onnx.backend.test.BackendTest(onnxruntime.backend, __name__).test_cases["OnnxBackendNodeModelTest"]
    errors = {}
    for name in unittest.defaultTestLoader.getTestCaseNames(tests):
        if name.endswith("_cpu"):
            result = unittest.TestResult()
            tests(name).run(result)
            said = [text for _, text in result.errors + result.failures] + [
                f"skipped: {why}" for _, why in result.skipped
            ]
            errors[name.removesuffix("_cpu")] = "".join(said)
    return errors


def ours() -> dict[str, dict[str, object]]:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "results.json")
        words = ["run", "--suite", "onnx-node", "--on", "onnxruntime", "-n", "2", "--json", str(path)]
        subprocess.run([sys.executable, "-m", "harness", *words], capture_output=True)
        return {result["case"].rpartition("/")[2]: result for result in json.loads(path.read_text())["results"]}


# Why a test may pass in one runner alone: (passes here, a regex for the other's error, the rule).
RULES = [
    (True, "can't be converted to MLDataType", "the peer cannot pass an input of a dtype that numpy lacks"),
    (True, "No corresponding Numpy type", "the peer cannot read an output of a dtype that numpy lacks"),
    (True, r"ACTUAL: dtype\('uint8'\)\s+DESIRED: dtype\(float8", "the peer reads a float8 output as uint8"),
    (True, "Unable to compare expected type", "the peer cannot compare a sequence that holds a scalar"),
]


def main() -> int:
    errors = peer()
    if "--peer-only" in sys.argv:
        return 0
    results = ours()
    print(f"onnx.backend.test: {sum(not error for error in errors.values())} of {len(errors)} pass")
    print("repro:", dict(Counter(result["outcome"] for result in results.values())))
    explained = defaultdict(list)
    for name, result in results.items():
        passes = result["outcome"] == "passed"
        if passes == bool(errors[name]):
            error = errors[name] or str(result["failure"])
            rules = (rule for here, pattern, rule in RULES if here == passes and re.search(pattern, error))
            explained[next(rules, f"UNEXPLAINED ({passes}): {error.strip()[-130:]}")].append(name)
    for rule, names in explained.items():
        print(f"{len(names):4} {rule} (such as {names[0]})")
    return any(rule.startswith("UNEXPLAINED") for rule in explained)


if __name__ == "__main__":
    sys.exit(main())
