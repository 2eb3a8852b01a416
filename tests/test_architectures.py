import copy
import importlib.util
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest

from harness.case.selection import Selection
from harness.case.types import Step, Target, Tolerance
from harness.execute.runner import run_targets
from harness.judge.compare import compare_outputs
from harness.models.kinds import KINDS
from harness.suites.architectures import architecture_cases
from harness.wire.values import leaves, map_leaves, name_outputs

CASES = {case.path.name: case for case in architecture_cases()}


def test_each_dynamic_size_varies_within_its_range_and_each_mask_is_padded():
    assert len(CASES) == len(architecture_cases()) >= 44
    for case in CASES.values():
        calls, seen = [leaves(call.inputs) for call in case.calls], {}
        for name in calls[0]:
            for axis, sizes in enumerate(zip(*(call[name].shape for call in calls), strict=True)):
                dim = case.axes[name].get(axis)
                assert bool(dim) == (len(set(sizes)) > 1), (case.id, name, axis)
                assert not dim or seen.setdefault(dim, sizes) == sizes, (case.id, name, axis)
            assert "mask" not in name or set(calls[0][name].flat) == {0, 1}, case.id
        assert case.dims.keys() == seen.keys()
        for dim, (low, example, high) in case.dims.items():
            assert low <= min(seen[dim]) and max(seen[dim]) <= high and example == seen[dim][0] > 1, (case.id, dim)


def test_the_host_imports_no_library():
    code = "import sys, harness.suites.architectures as suite; suite.architecture_cases(); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "harness.suites.architecture_table" in loaded
    assert not {"torch", "transformers", "timm", "torchvision"} & set(loaded)


def test_a_target_that_takes_no_torch_model_is_refused(project):
    done = project.repro("run", "--suite", "architectures", "--on", "onnxruntime")
    assert done.code == 2
    assert "--on aoti" in done.out


@pytest.mark.skipif(importlib.util.find_spec("transformers") is not None, reason="it needs transformers to be missing")
def test_a_missing_library_skips_the_chosen_models_and_names_the_extra(session):
    report = session.run(suite="architectures", on="torch-eager", keywords="moe and qwen")
    [result] = report.results
    assert (result.case, result.outcome) == ("architectures/moe/qwen2_moe", "skipped")
    assert result.note == "transformers is not installed; in a checkout, run: pip install '.[architectures]'"
    assert result.rerun == "repro run --suite architectures -k moe/qwen2_moe --on torch-eager"


@pytest.mark.parametrize(
    ("returned", "outcome"),
    [("images.relu()", "passed"), ("images + __import__('os').getpid()", "failed"), ("images.nothing()", "error")],
)
def test_eager_gives_the_golden_in_a_run_of_its_own(executor, returned, outcome):
    case = replace(CASES["resnet"], model=KINDS["torch"].from_text(f"def forward(images):\n    return {returned}"))
    case = replace(case, tolerance=Tolerance(0, 0))
    [result] = run_targets(executor, case, [target := Target.of(Step("torch-eager"))], Selection(on={"": target}))
    assert result.outcome == outcome


@pytest.mark.slow
@pytest.mark.parametrize("name", CASES)
def test_the_outputs_depend_on_each_input_and_hardly_on_rounding(name):
    case = CASES[name]
    for library in case.tags:
        pytest.importorskip(library)
    import torch

    from harness.backend_kit.torch_models import to_plain, to_tensors

    source = {}
    exec(case.model.text, source)
    model = source["Model"]().eval()

    def outputs(model, inputs):
        with torch.no_grad():
            return name_outputs(to_plain(model(**to_tensors(inputs))))

    def widened(_, array):
        return array.astype(np.float64) if array.dtype == np.float32 else array

    wide = copy.deepcopy(model).double()
    for call in case.calls:
        exact = outputs(wide, map_leaves(widened, call.inputs, ""))
        found = outputs(model, call.inputs)
        assert not compare_outputs({key: exact[key].astype(found[key].dtype) for key in exact}, found, Tolerance())
    inputs = case.calls[0].inputs
    usual = next(iter(outputs(model, inputs).values()))
    for key in inputs.keys() - {"position_ids"}:  # which a model with ALiBi ignores
        change = (lambda _, mask: np.ones_like(mask)) if "mask" in key else (lambda _, array: np.flip(array, 0))
        other = next(iter(outputs(model, inputs | {key: map_leaves(change, inputs[key], key)}).values()))
        assert np.abs(other - usual).max() > 0.1 * usual.std() > 1e-3, key
