"""A backend is one package: nothing else names it, and nothing else needs it."""

import graphlib
import re
import shutil

import grimp
import pytest
from support import ROOT, onnx_case

from harness import catalog
from harness.models.kinds import KINDS

ORACLES = {step.name for kind in KINDS.values() for step in kind.oracles}


def test_only_its_own_package_names_a_backend_that_is_no_oracle():
    names = "|".join(name.replace("-", "[-_]") for name in catalog.names() if name not in ORACLES)
    every = (ROOT / "harness").rglob("*.*")
    files = [path for path in every if not {"backends", "__pycache__"} & set(path.relative_to(ROOT).parts)]
    found = {
        (path.name, name)
        for path in files
        for name in re.findall(rf"(?i)(?<![a-z])({names})(?![a-z])", path.read_text())
    }
    assert len(files) > 100 and found == set()


def test_no_module_imports_itself_through_others():
    graph = grimp.build_graph("harness", cache_dir=None)
    graph.remove_import(importer="harness", imported="harness.session")  # for type checkers alone
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert len(list(graphlib.TopologicalSorter(imports).static_order())) > 100


def test_nothing_below_the_command_line_knows_of_it():
    files = [path for path in (ROOT / "harness").rglob("*.py") if path.parent.name != "cli"]
    assert [path.name for path in files if re.search(r"argparse|\bNamespace", path.read_text())] == []


def test_every_package_has_its_entry_point_and_its_script():
    folders = {path.parent for path in (ROOT / "harness/backends").glob("*/run.py")}
    assert {backend.folder for backend in catalog.shipped()} == folders
    assert all(backend.hook("script", "lines") for backend in catalog.shipped())


@pytest.mark.slow
@pytest.mark.parametrize(("deleted", "other"), [("tract", "onnxruntime"), ("onnxruntime", "tract")])
def test_deleting_a_backend_leaves_a_working_product(project, deleted, other):
    copy = project.folder / "copy"
    shutil.copytree(ROOT / "harness", copy / "harness")
    shutil.rmtree(copy / "harness/backends" / deleted)
    project.write("copy/pyproject.toml", re.sub(rf"(?m)^{deleted} = .*\n", "", (ROOT / "pyproject.toml").read_text()))
    env = {"PYTHONPATH": str(copy)}
    project.write(
        "m.onnxtxt", '<ir_version: 8, opset_import: ["" : 17]> g (float[2] x) => (float[2] y) { y = Neg (x) }'
    )
    assert project.repro("new", "m.onnxtxt", "--on", other, "-o", "cases/a.yaml", env=env).code == 0
    assert project.repro("run", env=env).outcomes == {"a": "passed"}
    assert f'"{deleted}"' not in project.repro("schema", env=env).out
    project.write("b", onnx_case(backends=deleted))
    assert f"unknown backend {deleted!r}" in project.repro("check", env=env).out


def test_worker_code_never_evaluates_an_annotation_that_python_3_8_lacks():
    patterns = ["worker/*.py", "wire/*.py", "backends/*/__init__.py", "backends/*/run.py"]
    texts = {path: path.read_text() for pattern in patterns for path in (ROOT / "harness").glob(pattern)}
    generic = [path for path, text in texts.items() if re.search(r"(?m)^ *def .*\w\[", text)]
    assert generic and [path for path in generic if "from __future__ import annotations" not in texts[path]] == []
