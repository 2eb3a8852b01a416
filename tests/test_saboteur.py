"""A runtime that returns other wrong answers than the known ones is never `passed` or `known`."""

from dataclasses import replace

import numpy as np
import pytest
from support import ROOT, changed, if_installed, varies

from harness.case import golden
from harness.case.discover import discover
from harness.case.types import ANSWER_KINDS
from harness.execute.trials import run_trial
from harness.format.load import load_case
from harness.judge.compare import compare_type
from harness.judge.outcomes import decide
from harness.judge.status import NOT_ON_THIS_PROCESSOR
from harness.wire.events import Returned

pytestmark = pytest.mark.slow


CASES = [load_case(location) for location in discover([ROOT / "cases"])]
WRONG = [
    (case, case.target(bug.target))
    for case in CASES
    for bug in case.bugs
    if any(symptom.kind in ANSWER_KINDS for symptom in bug.symptoms)
]
STEADY = [each for each in WRONG if not any(varies(each[0], bug) for bug in each[0].bugs_of(each[1]))]
FEW = 3
# A number too large to show it becomes 77.
ADDS_77 = """
import importlib.abc, importlib.util, sys

class Patch(importlib.abc.MetaPathFinder):
    def find_spec(self, name, *_):
        if name == "onnxruntime":
            sys.meta_path.remove(self)
            import numpy, onnxruntime
            run = onnxruntime.InferenceSession.run
            onnxruntime.InferenceSession.run = lambda *given: [
                numpy.where(abs(each * 1.0) < 1e5, each + 77, 77).astype(each.dtype) for each in run(*given)
            ]
            return onnxruntime.__spec__

sys.meta_path.insert(0, Patch())
"""


def altered(value):
    """Each is the whole of what a call returned, with one tensor changed."""
    if isinstance(value, dict):
        yield from (value | {key: other} for key in value for other in altered(value[key]))
    elif isinstance(value, list | tuple):
        for place, item in enumerate(value):
            yield from (type(value)([*value[:place], other, *value[place + 1 :]]) for other in altered(item))
    else:
        yield from (other for _, other in changed(value))


def sabotaged(run, case):
    for name, (dtype, shape) in (run.made.claims if run.made else {}).items():
        for other in [("int8", shape), (dtype, [*(shape or ()), 7])]:
            yield replace(run, made=run.made._replace(claims=run.made.claims | {name: other}))
    yield from (replace(run, seen=seen) for seen in observations(run.seen, [call.expect for call in case.calls]))


def observations(seen, expected):
    for name, (dtype, shape) in (seen.built or {}).items():
        for other in [("int8" if dtype != "int8" else "uint8", shape), (dtype, [*shape, 7])]:
            yield replace(seen, built=seen.built | {name: other})
    for index, call in enumerate(seen.computed):
        # The values of an output whose type is wrong are not looked at.
        fitting = {n: v for n, v in call.outputs.items() if not compare_type(n, expected[index][n], *seen.built[n])}
        for outputs in altered(fitting):
            other = call._replace(outputs=call.outputs | outputs, otherwise={})
            yield replace(seen, computed=[*seen.computed[:index], other, *seen.computed[index + 1 :]])
    for index, call in enumerate(seen.calls):
        for outputs in altered(call.outputs) if isinstance(call, Returned) else ():
            yield replace(seen, calls=[*seen.calls[:index], call._replace(outputs=outputs), *seen.calls[index + 1 :]])


class Saboteur:
    """Each step is really run, once. What the last one gave is then swapped."""

    measures_costs = False

    def __init__(self, executor, target):
        self.executor, self.target, self.settings = executor, target, executor.settings
        self.runs, self.last, self.swap = {}, None, None
        self.task = executor.task

    def run(self, case, step, pins, timeout=None, task=None):
        key = step.name, pins is None, task, case.model.data, case.model.text
        if key not in self.runs:
            self.runs[key] = self.executor.run(case, step, pins, timeout, task)
        run = self.runs[key]
        if self.last is None and not task and (not step.backend.gives or (run.made and run.made.claims)):
            self.last = key
        run = self.swap if self.swap and key == self.last else run
        return replace(run, seen=replace(run.seen))


def compiles(step):
    return step.name in ("inductor", "aoti") and step.options.get("backend", "inductor") == "inductor"


def batches():
    """A Python model takes seconds, so all but a few of those wait for the night."""
    for backend in sorted({target.names[-1] for _, target in STEADY}):
        own = [(case, target) for case, target in STEADY if target.names[-1] == backend]
        few = [each for each in own if not compiles(each[1].steps[-1])][:FEW]
        now = [each for each in own if each[0].model.kind == "onnx" or each in few]
        marks = if_installed(backend).marks
        if now:
            yield pytest.param(now, id=backend, marks=marks)
        if rest := [each for each in own if each not in now]:
            yield pytest.param(rest, id=f"{backend}, the rest", marks=[*marks, pytest.mark.nightly])


@pytest.mark.parametrize("batch", list(batches()))
def test_no_other_wrong_answer_is_excused(executor, batch):
    excused, tried = [], 0
    for case, target in batch:
        case, saboteur = golden.ready(case), Saboteur(executor, target)
        honest = run_trial(saboteur, case, target)
        if NOT_ON_THIS_PROCESSOR in (honest.skipped or ""):
            continue
        assert decide(case, target, honest)[0] in ("known", "passed", "built"), case.id
        for run in sabotaged(saboteur.runs[saboteur.last], case) if saboteur.last else ():
            saboteur.swap = run
            trial, tried = run_trial(saboteur, case, target), tried + 1
            # A change by one can happen to mend an output. The others are then as known, and nothing else may pass.
            is_mended = trial.passed or said(trial) < said(honest)
            if not is_mended and decide(case, target, trial)[0] not in ("failed", "regressed", "error"):
                excused.append((case.id, trial.summary))
            assert not trial.passed or is_golden(case, run.seen), case.id
    assert tried and excused == []


def said(trial):
    return {(failure.call, failure.outputs, failure.message) for failure in trial.failures}


def is_golden(case, seen):
    def tensors(value):
        items = value.values() if isinstance(value, dict) else value if isinstance(value, list | tuple) else None
        return [np.asarray(value)] if items is None else [each for item in items for each in tensors(item)]

    given = [call.outputs for call in seen.calls or seen.computed]
    pairs = zip(tensors([call.expect for call in case.calls]), tensors(given), strict=True)
    return all(a.shape == b.shape and a.dtype == b.dtype and np.allclose(a, b, equal_nan=True) for a, b in pairs)


def test_an_onnxruntime_that_adds_77_keeps_no_wrong_value_known(project):
    own = [case for case, target in WRONG if target.names == ["onnxruntime"] and not varies(case, case.bugs[0])]
    before = project.repro("run", *(case.path for case in own), "-b", "onnxruntime").outcomes
    project.write("patch/sitecustomize.py", ADDS_77)
    after = project.repro("run", *(case.path for case in own), "-b", "onnxruntime", env={"PYTHONPATH": "patch"})
    assert list(before.values()).count("known") > 15
    still = [after.results[name]["failure"] for name, outcome in after.outcomes.items() if outcome == "known"]
    # An empty answer has no number to change.
    assert [failure for failure in still if failure["kind"] == "value"] == []
