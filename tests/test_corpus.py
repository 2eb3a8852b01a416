import ast
import re
from collections import defaultdict
from dataclasses import replace
from itertools import combinations

import pytest
from support import ROOT, changed, onnx_case, varies

from harness import catalog
from harness.backends._tensorrt import devices
from harness.case import golden, proofs
from harness.case.discover import discover
from harness.case.types import ANSWER_KINDS, NOT_A_BUG
from harness.environments.pins import Pins
from harness.execute.trials import run_trial
from harness.format.load import load_case
from harness.judge.costs import COUNTED
from harness.judge.failure import Observation, find_failures
from harness.judge.outcomes import decide
from harness.known.bugs import Known
from harness.models.kinds import kind_of
from harness.report.corpus_page import headline, is_cost, is_counted
from harness.text import without_paths
from harness.wire.events import Returned

CASES = [load_case(location) for location in discover([ROOT / "cases"])]
WITH_GOLDENS = [case for case in CASES if not case.has_live_golden]


def test_every_bug_has_a_current_proof_and_every_fixture_a_case():
    for case in CASES:
        assert set(proofs.statuses(golden.with_golden(case))) <= {"proven", "open"}, f"repro triage {case.path}"
    stems = {case.location.fixture_stem for case in CASES}
    for path in (ROOT / "fixtures").rglob("*.*"):
        assert path.with_name(path.name.partition(".")[0]) in stems


def test_every_bug_links_its_report_or_says_that_it_has_none():
    assert [c.id for c in CASES if c.bugs and not (c.sources or c.bugs[0].sources or "unreported" in c.tags)] == []


def test_a_case_that_is_not_a_bug_runs_and_is_not_counted(project):
    wrong = {"expect": "{y: [1, 2]}", "bugs": "[symptom: {kind: value, got: {y: [-1, -2]}}]"}
    project.write("bug", onnx_case(**wrong))
    alone = project.output("list", "--summary")
    assert "1 distinct bug, 0 second forms" in alone and NOT_A_BUG not in alone
    project.write("limit", onnx_case(**wrong, tags="[not-a-bug, unreported]"))
    page = project.output("list", "--summary")
    assert "2 cases: 1 distinct bug, 0 second forms of those, 0 guards and 1 tagged not-a-bug." in page
    assert page.partition("[What counts")[2] == alone.partition("[What counts")[2] != ""
    assert project.repro("run", "-k", NOT_A_BUG).outcomes == {"limit": "known"}


def test_the_headline_tells_what_upstream_has_confirmed(load):
    still_open, fixed = "[symptom: {kind: value}]", "[{fixed: 1.21.0, symptom: {kind: value}}]"
    cases = [
        onnx_case(bugs=still_open, source="https://example.com/1"),
        onnx_case(bugs=fixed, tags="[unreported]"),
        onnx_case(bugs=fixed, tags="[variant]"),
        onnx_case(bugs=still_open, tags="[unreported]"),
        onnx_case(bugs=still_open),
        onnx_case(bugs=still_open, tags="[unreported]", source="https://example.com/a-bug-like-it"),
    ]
    assert "confirmed 2 by a report or a fix, which leaves 3 on our word" in headline(list(map(load, cases)))


def test_a_case_that_is_not_a_bug_says_which_sort_it_is():
    table = (ROOT / "docs/what-counts.md").read_text().partition("## Not a bug")[2]
    sorts = tuple(re.findall(r"^\| (\w[\w ]+) \|", table, re.MULTILINE))
    assert [case.id for case in CASES if NOT_A_BUG in case.tags and not case.notes.startswith(sorts)] == []


def named_by(case, cases):
    """Those that its notes name, by id, or by the last part of it in the same package."""
    words = set(re.findall(r"[\w/-]+", case.notes))
    packages = {bug.package for bug in case.bugs}
    near = {other.id for other in cases if other.path.stem in words and packages & {bug.package for bug in other.bugs}}
    return [other for other in cases if other is not case and other.id in words | near]


def marks(case, bug):
    """Reasons to suspect, from the files alone, that two cases are one bug. `identify` decides, by running them."""
    known = Known(case, bug)
    said = (each.message or "SIG" for each in known.bug.symptoms)
    yield from (f"the message {message}" for message in said if not message.startswith("SIG"))
    yield from (f"the source {source}" for source in bug.sources or case.sources)
    for step in case.target(bug.target).steps:
        yield from (f"the pass {name}" for name in step.options.get("passes", ()))
    if case.model.kind == "onnx" and (ops := set(kind_of(case.model).ops(case.model))):
        yield f"the operators {', '.join(sorted(ops))}"
    if bug.is_cost:
        yield f"the first release {bug.introduced}"
    if bug.fixed and not bug.is_cost:  # every cost's name ends alike
        words = set(re.findall(r"\b[a-z]\w\w+", case.path.stem)) - {"into", "not", "the", "with"}
        yield from (f"the words {first} and {second}" for first, second in combinations(sorted(words), 2))


def unsettled(cases):
    """Pairs that look like one bug, and of which neither names the other."""
    groups = defaultdict(dict)
    for case in filter(is_counted, cases):
        for bug in case.bugs:
            for mark in marks(case, bug):
                cost = bug.is_cost and bug.symptoms[0].kind
                groups[bug.package, bug.fixed, cost, mark][case.id] = case
    return {
        f"{first.id} and {second.id}": mark
        for (*_, mark), group in groups.items()
        for first, second in combinations(group.values(), 2)
        if not named_by(first, [second]) and not named_by(second, [first])
    }


def test_cases_that_look_like_one_bug_say_how_they_differ():
    found = "".join(f"\n{pair} share {mark}" for pair, mark in unsettled(CASES).items())
    assert not found, f"tag one `variant`, or name the other in its notes (docs/what-counts.md):{found}"


def test_every_variant_names_the_case_that_is_counted():
    assert [c.id for c in CASES if "variant" in c.tags and not any(map(is_counted, named_by(c, CASES)))] == []


ABS = "(float[2] x) => (float[2] y) { y = Abs (x) }"


@pytest.mark.parametrize(
    ("name", "fixed", "message", "keys", "mark"),
    [
        ("other", "1.2", "boom", {"graph": ABS}, "the message boom"),
        ("other", "1.2", "bang", {}, "the operators Neg"),
        ("other", "1.2", "bang", {"graph": ABS, "source": "https://a.example/1"}, "the source https://a.example/1"),
        ("other", "1.2", "bang", {"graph": ABS, "backends": "[onnxoptimizer: {passes: [nop]}]"}, "the pass nop"),
        ("sign-is-lost", "1.2", "bang", {"graph": ABS}, "the words lost and sign"),
        ("other", "1.2", "boom", {"graph": ABS, "notes": "Unlike lost-sign-bit."}, "the message boom"),
        ("other", "1.2", "bang", {"graph": ABS}, None),
        ("other", "1.3", "boom", {}, None),
        ("other", "1.2", "boom", {"backends": "[onnxslim]"}, None),
        ("other", "1.2", "boom", {"tags": "[variant]"}, None),
        ("other", "1.2", "boom", {"notes": "The fault of lost-sign is in another rule."}, None),
    ],
)
def test_what_makes_two_cases_look_like_one_bug(project, name, fixed, message, keys, mark):
    bugs = "[{{fixed: {}, symptom: {{kind: error, message: {}}}}}]".format
    first = {"source": "https://a.example/1", "backends": "[onnxoptimizer: {passes: [nop]}]"}
    project.write("lost-sign", onnx_case(bugs=bugs("1.2", "boom"), **first))
    project.write(name, onnx_case(bugs=bugs(fixed, message), **{"backends": "[onnxoptimizer]"} | keys))
    cases = [load_case(location) for location in discover([project.folder / "cases"])]
    assert list(unsettled(cases).values()) == ([mark] if mark else [])


@pytest.mark.parametrize(
    ("bug", "graph", "mark"),
    [
        ("introduced: 1.1, symptom: {kind: time, times: 2}", {"graph": ABS}, "the first release 1.1"),
        ("introduced: 1.2, symptom: {kind: time, times: 2}", {}, "the operators Neg"),
        ("introduced: 1.2, symptom: {kind: time, times: 2}", {"graph": ABS}, None),
        ("introduced: 1.1, fixed: 1.3, symptom: {kind: time, times: 2}", {}, None),
        ("introduced: 1.1, symptom: {kind: memory, times: 2}", {}, None),
        ("introduced: 1.1, symptom: {kind: value}", {}, None),
    ],
)
def test_what_makes_two_costs_look_like_one_bug(project, bug, graph, mark):
    cost = "{than: '1.0', time: 1.5, memory: 1.5}"
    project.write("first", onnx_case(cost=cost, bugs="[{introduced: 1.1, symptom: {kind: time, times: 2}}]"))
    project.write("second", onnx_case(cost=cost, bugs=f"[{{{bug}}}]", **graph))
    cases = [load_case(location) for location in discover([project.folder / "cases"])]
    assert list(unsettled(cases).values()) == ([mark] if mark else [])


def test_every_counted_cost_is_a_measured_regression_and_names_its_processor():
    costs = [case for case in CASES if is_counted(case) and is_cost(case)]
    for case in costs:
        assert min(case.cost.limits.values()) >= COUNTED, case.id
        for bug, proof in zip(case.bugs, proofs.current(golden.with_golden(case)), strict=True):
            assert bug.introduced and proof["status"] == "proven", case.id
            assert all((symptom.times or 0) >= COUNTED for symptom in bug.symptoms), case.id
            assert bug.processor or {symptom.kind for symptom in bug.symptoms} == {"size"}, case.id
    assert len(costs) >= 30 and len({case.bugs[0].package for case in costs}) >= 3


def test_only_a_cost_goes_without_a_golden_or_is_bound_to_a_processor():
    assert [case.id for case in CASES if case.has_live_golden and not is_cost(case)] == []
    assert [case.id for case in CASES for bug in case.bugs if bug.processor and not bug.is_cost] == []


def test_the_docs_name_every_backend_and_option():
    page = (ROOT / "docs/backends.md").read_text()
    words = {word for backend in catalog.shipped() for word in (backend.name, *backend.options)}
    assert words <= set(re.findall(r"`([\w-]+)", page))


def test_every_wrong_answer_is_spelled_out_and_few_vary():
    bugs = [(case, bug) for case in CASES for bug in case.bugs if {s.kind for s in bug.symptoms} & set(ANSWER_KINDS)]
    assert [case.id for case in CASES if any(each.lacks for bug in case.bugs for each in bug.symptoms)] == []
    varying = [case for case, bug in bugs if varies(case, bug)]
    assert len(varying) < len(bugs) / 10
    assert [case.id for case in varying if not re.search("varies|vary", case.notes)] == []


def test_no_crash_is_known_by_its_signal_alone():
    crashes = [(case, s) for case in CASES for bug in case.bugs for s in bug.symptoms if s.kind == "crash"]
    vague = [
        c.id for c, s in crashes if not s.stage or not (s.library or not re.fullmatch(r"(SIG\w+)?", s.message or ""))
    ]
    assert vague == ["rpc/tuple-rref-as-argument"]  # its crash is too rare to have been placed


def lacking(step):
    """The backend's UNSUPPORTED, read without importing what it drives."""
    tree, names = ast.parse((step.backend.folder / "run.py").read_text()), {"devices": devices, "UNSUPPORTED": "(?!)"}
    for node in tree.body:
        if isinstance(node, ast.Assign) and isinstance(node.value, ast.Constant | ast.JoinedStr):
            exec(ast.unparse(node), names)
    return names["UNSUPPORTED"]


@pytest.mark.slow
def test_no_bug_s_error_is_taken_for_a_missing_feature(executor):
    """Where the words alone say so, the backend must find out otherwise on the red release."""
    taken = []
    for case in CASES:
        for bug, proof in zip(case.bugs, proofs.current(golden.with_golden(case)), strict=True):
            target, (head, _, said) = case.target(bug.target), proof["runs"]["red"]["observed"].partition(": ")
            if head.startswith("error") and any(re.search(lacking(step), said) for step in target.steps):
                foreign = replace(golden.ready(case), targets=())
                trial = run_trial(executor, foreign, target, Pins.of(bug, proof["red"]))
                taken += [case.id] * (decide(foreign, target, trial)[0] != "failed")
    assert taken == []


def mutants(case):
    for number, call in enumerate(case.calls):
        for name, value in (call.expect or {}).items():
            for kind, other in changed(value):
                calls = list(case.calls)
                calls[number] = replace(call, expect=call.expect | {name: other})
                yield f"{case.id} {name} {kind}", replace(case, calls=tuple(calls))


def test_no_changed_golden_passes_against_the_right_answer():
    """The right answer is what a green release gives, so this covers cases that are red on the installed one."""
    count = 0
    for case in map(golden.ready, WITH_GOLDENS):
        if not any(call.raises for call in case.calls):
            right = Observation("backend", [Returned(call.expect, call.inputs_after) for call in case.calls])
            assert not find_failures(case, right)
            for label, mutant in mutants(case):
                count += 1
                assert find_failures(mutant, right), label
    assert count > 3 * len(WITH_GOLDENS)


@pytest.mark.slow
@pytest.mark.parametrize("backend", ["onnxruntime", "tract"])
def test_no_changed_golden_passes_on_the_real_backend(executor, backend):
    own = [golden.ready(case) for case in WITH_GOLDENS if case.targets[0].names == [backend] and not case.timeout]
    for case in own:
        for label, mutant in mutants(case):
            trial = run_trial(executor, mutant, case.targets[0], Pins())
            # On an open bug a changed golden can be the wrong answer itself, and `fixed` then fails the run.
            assert trial.ran and (trial.failure or decide(mutant, case.targets[0], trial)[0] == "fixed"), label


def test_no_proof_names_a_folder_of_the_machine_that_made_it():
    assert without_paths("g++ /a/b.cpp -I/opt/x/include -L/opt/x/lib a/b") == "g++ b.cpp -Iinclude -Llib a/b"
    stored = (path for path in (ROOT / "fixtures").rglob("*.proof.json"))
    assert [path.name for path in stored if re.search(r"/(root|home|tmp|opt|usr)/", path.read_text())] == []
