import shutil
from dataclasses import replace

import pytest

from harness.case.selection import Selection
from harness.case.types import Step, Target, Tolerance
from harness.execute.runner import run_target
from harness.judge.compare import compare_outputs
from harness.suites.node_suite import node_cases

pytestmark = pytest.mark.slow


@pytest.fixture
def cache_folder(monkeypatch, tmp_path_factory):
    """One for this file's tests, since filling it is slow."""
    folder = tmp_path_factory.getbasetemp() / "node-cache"
    monkeypatch.setenv("REPRO_CACHE_DIR", str(folder))
    return folder


def assert_same(cases, others, values):
    for one, other in zip(cases, others, strict=True):
        assert (one.id, one.model.data, one.tolerance) == (other.id, other.model.data, other.tolerance)
        for call, twin in zip(one.calls, other.calls, strict=True):
            assert not compare_outputs(values(call), values(twin), Tolerance(0, 0)), one.id


@pytest.mark.nightly
def test_the_tests_are_the_same_from_two_processes_from_one_and_from_the_cache(project, cache_folder):
    shutil.rmtree(cache_folder, ignore_errors=True)
    assert project.repro("run", "--suite", "onnx-node", "--on", "onnxruntime", "-k", "test_abs", "-n", "2").code == 0
    [cache] = (cache_folder / "onnx-node").iterdir()
    side_by_side = node_cases()
    cache.write_bytes(cache.read_bytes().replace(b"test_abs", b"test_abz"))  # a damaged cache is replaced
    built = node_cases()
    assert_same(built, side_by_side, lambda call: call.expect)  # onnx leaves a few unread inputs uninitialized
    written = cache.stat().st_mtime_ns
    assert_same(built, node_cases(), lambda call: call.inputs | call.expect)
    assert cache.stat().st_mtime_ns == written


def test_onnx_s_node_tests_run_with_sequences_and_optionals_compared_whole(executor, cache_folder):
    cases = {case.id.rpartition("/")[2]: case for case in node_cases()}
    target = Target.of(Step("onnx-reference"))

    def outcome(case):
        return run_target(executor, case, target, Selection(on={"onnx-reference": target})).outcome

    assert len(cases) > 1500
    for name in ["test_add", "test_identity_opt", "test_sequence_insert_at_back", "test_cast_FLOAT_to_INT4"]:
        assert outcome(cases[name]) == "passed"
    [call] = cases["test_sequence_insert_at_back"].calls
    longer = replace(call, expect={name: [*items, items[0]] for name, items in call.expect.items()})
    assert outcome(replace(cases["test_sequence_insert_at_back"], calls=(longer,))) == "failed"
