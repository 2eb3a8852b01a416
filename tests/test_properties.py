"""Seeded property tests of the checker's own parts."""

from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import onnx_case

from harness.case import dtypes, golden
from harness.case.discover import locate
from harness.case.types import ANSWER_KINDS, KINDS, Bug, Call, Case, Got, Model, Step, Symptom, Target, Tolerance
from harness.errors import CaseError
from harness.format.load import load_text
from harness.format.write import write_case
from harness.judge.compare import compare_outputs
from harness.judge.failure import Failure, Observation, find_failures
from harness.judge.outcomes import Trial, decide
from harness.judge.releases import standing
from harness.minimize import minimize
from harness.releases.search import all_spans, find_span
from harness.shrink.blame import minimal_cures
from harness.wire.events import Returned
from harness.wire.values import EXTENDED, value_dtype

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=150)
settings.load_profile("seeded")
EXACT = Tolerance(0, 0, signed_zero=True)
FULL = onnx_case(
    "(float[n] x) => (float[n] y) { y = Neg (x) }",
    dims="{n: [1, 2, 3]}",
    inputs="{x: {dtype: float32, shape: [n], fill: uniform, seed: 1, range: [0, 1]}}",
    expect="{y: {shape: [n], fill: 1}}",
    tolerance="{atol: 1e-3}",
    backends="[[onnxslim, onnxruntime: {level: none, label: a}]]",
    bugs="[{package: onnx, fixed: 1.2, requires: [numpy<2], symptom: {kind: error, message: a}}]",
)
SPLICES = [*"[]{}:,-*&!|>'\"#\n\t 0", "null", "1e999", "-1", "n", "nan", "<<", "[]", "{}", "true", "9" * 30, "é", "\0"]


@st.composite
def arrays(draw, dtype=None, min_size=0):
    name = dtype or draw(st.sampled_from(dtypes.NAMES))
    shape = draw(st.lists(st.integers(min_size, 3), max_size=3))
    count = int(np.prod(shape))
    if name == "string":
        return np.array(draw(st.lists(st.text(max_size=4), min_size=count, max_size=count)), object).reshape(shape)
    size = count * value_dtype(name).itemsize
    raw = np.frombuffer(draw(st.binary(min_size=size, max_size=size)), np.uint8)
    width = 1 if name == "bool" else min(EXTENDED.get(name, (0, 8))[1], 8)
    return (raw & np.uint8(2**width - 1)).view(value_dtype(name)).reshape(shape)


@settings(max_examples=1500)
@given(
    st.lists(st.tuples(st.integers(0, len(FULL)), st.integers(0, 8), st.sampled_from(SPLICES)), min_size=1, max_size=2)
)
def test_a_damaged_case_loads_or_is_refused_with_a_line(edits):
    text = FULL
    for start, length, splice in edits:
        text = text[:start] + splice + text[start + length :]
    try:
        case = load_text(text, locate(Path("case.yaml")))
    except CaseError as error:
        assert 1 <= error.line <= text.count("\n") + 2
    else:
        assert golden.with_tensors(case).calls


@pytest.mark.parametrize("dtype", dtypes.NAMES)
@settings(max_examples=15)
@given(data=st.data())
def test_a_golden_and_a_written_case_round_trip_in_every_dtype(tmp_path_factory, dtype, data):
    array, folder = data.draw(arrays(dtype)).T, tmp_path_factory.mktemp("round")
    (folder / "g.zip").write_bytes(golden.encode(golden.Golden("d", {}, [{"y": array}], [{}])))
    read = golden.read(folder / "g.zip").outputs[0]["y"]
    assert (read.dtype, read.shape) == (array.dtype, array.shape)
    assert read.tolist() == array.tolist() if dtype == "string" else read.tobytes() == array.tobytes()

    model, target = Model("torch", "def forward(): pass\n"), Target.of(Step("torch-eager"))
    case = Case(locate(folder / "c.yaml"), "t", model, (Call({}, {"y": array}),), (target,))
    assert not compare_outputs({"y": array}, write_case(case, case.path, {}).calls[0].expect, EXACT)


@given(arrays(min_size=1), st.data())
def test_the_comparator_finds_exactly_the_elements_that_differ(expected, data):
    assert not compare_outputs({"y": expected}, {"y": expected.copy()}, EXACT)
    assert compare_outputs({"y": expected}, {"y": expected[None]}, EXACT)[0].kind == "shape"
    actual = expected.copy()
    actual.flat[0] = data.draw(arrays(dtypes.canonical(expected.dtype.name.replace("object", "str")), 1)).flat[0]
    want, got = dtypes.widen(expected).flat[0], dtypes.widen(actual).flat[0]
    same = want == got or (want != want and got != got)
    assert bool(compare_outputs({"y": expected}, {"y": actual}, Tolerance(0, 0))) != same


@given(st.lists(st.floats(-1e6, 1e6, width=32), min_size=2, max_size=2))
def test_the_tolerance_that_a_mismatch_names_would_pass(pair):
    expected, actual = ({"y": np.float32([value])} for value in pair)
    for mismatch in compare_outputs(expected, actual, Tolerance(0, 0)):
        atol = float(mismatch.message.partition("pass with atol ")[2].split()[0])
        assert not compare_outputs(expected, actual, Tolerance(0, atol))


@given(st.lists(st.integers(0, 30), min_size=2, max_size=2, unique=True).map(sorted), st.integers(0, 30))
def test_version_ranges(bounds, minor):
    bug = Bug((), "t", "p", introduced=f"1.{bounds[0]}", fixed=f"1.{bounds[1]}.0")
    plain = "inside" if bounds[0] <= minor < bounds[1] else "outside"
    assert standing(bug, f"1.{minor}.0") == standing(bug, f"1.{minor}.0+cpu") == plain
    for early in ("rc1", ".dev20260101+cu130", "a0+git1"):
        assert standing(bug, f"1.{minor}.0{early}") == ("either" if minor in bounds else plain)


@given(st.integers(0, 25), st.integers(0, 25), st.integers(0, 25), st.sets(st.integers(0, 74)))
def test_bisection_agrees_with_running_every_release(before, during, after, unknown):
    true = ["green"] * before + ["red"] * during + ["green"] * after
    colours = ["unknown" if index in unknown else colour for index, colour in enumerate(true)]
    asked = []
    span = find_span(len(colours), lambda index: asked.append(index) or colours[index])
    assert ([span] if span else []) == all_spans(colours)
    assert len(asked) == len(set(asked))


def test_bisection_keeps_two_stretches_apart_when_the_case_says_where_they_are():
    colours = ["red"] * 20 + ["green"] + ["red"] * 5 + ["green"]
    assert find_span(len(colours), colours.__getitem__, [22], [20]) == all_spans(colours)[1]


@given(st.sets(st.integers(0, 199), min_size=1, max_size=6))
def test_the_reducer_keeps_exactly_what_is_needed(needed):
    assert minimize(range(200), lambda kept: needed <= set(kept)) == sorted(needed)


@given(st.sets(st.frozensets(st.sampled_from("abcdefg"), min_size=1, max_size=3), max_size=4))
def test_blame_finds_every_minimal_cure(cures):
    minimal = [cure for cure in cures if not any(other < cure for other in cures)]
    assert minimal_cures("abcdefgh", lambda off: any(cure <= off for cure in cures)) == sorted(map(sorted, minimal))


RIGHT = {"a": np.float32([1, 2]), "b": np.float32([3, 4])}
WRONG = [np.float32([1, 9]), np.float32([9, 9]), np.float32([1]), np.float64([1, 2])]
RAISED = [
    Failure("error", "onnxruntime", "run", text, text, refusal=text * (text == "lacks")) for text in ("x", "lacks")
]
STOPPED = [Failure("crash", "onnxruntime", "run", "x", "x"), Failure("timeout", "onnxruntime", "run", "")]
FAULTS = st.one_of(
    st.tuples(st.tuples(st.integers(0, 2), st.sampled_from("abc")), st.sampled_from(WRONG)),
    st.tuples(st.integers(0, 2), st.sampled_from(RAISED)),
    st.tuples(st.just("stopped"), st.sampled_from(STOPPED)),
    st.tuples(st.just("unmet"), st.just(Failure("error", "onnxruntime", "check", "x", "x", from_harness=True))),
)
GOTS = st.dictionaries(st.sampled_from("ab"), st.sampled_from(WRONG), min_size=1).map(Got)
SYMPTOMS = st.builds(Symptom, st.sampled_from(KINDS), call=st.none() | st.integers(1, 3)) | st.one_of(
    st.builds(Symptom, st.sampled_from(ANSWER_KINDS), output=st.sampled_from("ab")),
    st.builds(Symptom, st.sampled_from(ANSWER_KINDS), got=GOTS),
    st.just(Symptom("value", got=Got({"a": np.array([False, True])}, varies=True))),
    st.just(Symptom("error", message="x")),
)
BUGS = st.builds(
    Bug,
    st.lists(SYMPTOMS, min_size=1, max_size=4).map(tuple),
    st.just("onnxruntime"),
    st.just("onnxruntime"),
    fixed=st.sampled_from([None, None, "1.0"]),
    device=st.sampled_from(["cpu", "cpu", "cuda"]),
)


def outcome_of(case, target, faults):
    calls = [
        faults.get(index) or Returned(RIGHT | {n: faults[index, n] for n in "abc" if (index, n) in faults}, {})
        for index in range(3)
    ]
    seen = Observation(
        "onnxruntime", calls, faults.get("stopped"), unmet=[faults["unmet"]] if "unmet" in faults else []
    )
    return decide(case, target, Trial(tuple(find_failures(case, seen)), versions={"onnxruntime": "2.0"})).outcome


@settings(max_examples=1500)
@given(st.lists(BUGS, max_size=3), st.lists(FAULTS, min_size=1, max_size=4), st.booleans())
def test_adding_a_failure_never_makes_an_outcome_better(bugs, faults, is_own):
    """`fixed` is a pass that the case did not expect."""
    rank = {"passed": 0, "fixed": 0, "known": 1, "unsupported": 1, "regressed": 2, "failed": 3}
    target = Target.of(Step("onnxruntime"))
    case = Case(
        locate(Path("c.yaml")), "t", Model("onnx"), (Call({}, RIGHT),) * 3, (target,) * is_own, bugs=tuple(bugs)
    )
    present, before = {}, outcome_of(case, target, {})
    for place, fault in faults:
        hides = isinstance(place, int) and any((place, name) in present for name in "abc")  # it has no outputs then
        if place not in present and not hides:
            present[place] = fault
            after = outcome_of(case, target, present)
            assert rank[after] >= max(rank[before], 1)
            before = after
