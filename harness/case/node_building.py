"""Having onnx build its node tests, as plain data. It computes an operator's tests when their module is imported."""

import importlib
import multiprocessing
import pkgutil
import signal
import sys
import warnings
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from onnx.backend.test import loader
from onnx.backend.test.case import base, node, utils

from harness.errors import HarnessError
from harness.worker.processes import die_with_parent


def built_tests(processes: int) -> list[dict[str, Any]]:
    """The same tests whatever the number of processes, since onnx seeds each one."""
    is_divisible = hasattr(loader, "load_node_model_tests") and hasattr(node, "_NodeTestCases")
    with warnings.catch_warnings(action="ignore"), np.errstate(all="ignore"):
        if processes > 1 and is_divisible and sys.platform == "linux":
            tests = _side_by_side(processes)
        else:
            tests = list(map(_as_data, loader.load_model_tests(kind="node")))
    return sorted(tests, key=lambda test: test["name"])


def _side_by_side(processes: int) -> list[dict[str, Any]]:
    with ProcessPoolExecutor(processes, multiprocessing.get_context("fork"), _become_builder) as pool:
        try:
            shares = [pool.submit(_tests_of, module.name) for module in pkgutil.iter_modules(node.__path__)]
            # A module that another one imports may be built by two processes.
            return list({test["name"]: test for share in shares for test in share.result()}.values())
        except BrokenExecutor:
            raise HarnessError("a process died as it built ONNX's node tests; try again, or with -n 1") from None
        except BaseException:  # the pool would finish its work first
            for builder in multiprocessing.active_children():
                builder.kill()
            raise


def _become_builder() -> None:
    die_with_parent()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    vars(base)["process_snippet"] = lambda *_: ("", "")  # it tokenizes each test's source, for onnx's documentation


def _tests_of(name: str) -> list[dict[str, Any]]:
    module = importlib.import_module(f"{node.__name__}.{name}")
    if hasattr(module, "__path__"):
        utils.import_recursive(module)
    tests = list(map(_as_data, node._NodeTestCases))
    node._NodeTestCases.clear()
    return tests


def _as_data(test: Any) -> dict[str, Any]:
    model = test.model or onnx.load(Path(test.model_dir, "model.onnx"))
    data_sets = [
        (list(map(_value, given)), list(map(_value, wanted)))
        for given, wanted in test.data_sets or _stored_data_sets(test.model_dir, model)
    ]
    data = model.SerializeToString()
    return {"name": test.name, "data": data, "data_sets": data_sets, "rtol": test.rtol, "atol": test.atol}


def _stored_data_sets(folder: str, model: onnx.ModelProto) -> list[tuple[list[Any], list[Any]]]:
    """Older onnx releases ship the tests as files."""
    from harness.case.data_sets import read_data_set

    found = [read_data_set(path, model) for path in sorted(Path(folder).glob("test_data_set_*"))]
    return [(list(inputs.values()), list(outputs.values())) for inputs, outputs in found]


def _value(value: Any) -> Any:
    if isinstance(value, onnx.TensorProto):
        return onnx.numpy_helper.to_array(value)
    if isinstance(value, list):
        return [_value(item) for item in value]
    return value if value is None else np.asarray(value)
