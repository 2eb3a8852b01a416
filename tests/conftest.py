import pytest
from support import Project

from harness import Session
from harness.case import golden
from harness.case.discover import locate
from harness.case.selection import Selection
from harness.case.types import Step
from harness.environments.pins import Pins
from harness.execute.executor import Executor
from harness.execute.runner import run_target
from harness.format.load import load_case
from harness.models.onnx import UNOPTIMIZED, Onnx
from harness.shrink.failing import find_failing


@pytest.fixture
def project(tmp_path):
    return Project(tmp_path)


@pytest.fixture(scope="session")
def executor():
    """Shared, so that each backend is imported once for all the tests."""
    with Executor() as shared:
        yield shared


@pytest.fixture(scope="session")
def session():
    with Session() as shared:
        yield shared


@pytest.fixture
def unmended(monkeypatch):
    """The reference as onnx ships it stands in for the oracle, so that an oracle has known faults."""
    monkeypatch.setattr(Onnx, "oracles", (Step("onnx-reference"), UNOPTIMIZED))


@pytest.fixture
def load(project):
    return lambda text: load_case(locate(project.write("case", text)))


@pytest.fixture
def failing(executor, load):
    """A case's first failing target, on the installed releases or those pinned."""

    def of(text, *pins):
        case = golden.ready(load(text))
        return find_failing(executor, case, list(case.targets), Pins(pins))

    return of


@pytest.fixture
def run(executor, load):
    """The result of a case's first target, on the real backend."""

    def run_text(text):
        case = load(text)
        return run_target(executor, case, case.targets[0], Selection())

    return run_text
