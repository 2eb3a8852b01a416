"""A plugin whose costs are set by its release. It moves the clock forward, so no test depends on a real timing."""

import contextlib
import os

import pytest
from indexes import serving, wheel

USUAL = {"run": 100, "elu": 100, "load": 1000, "megabytes": 0, "sign": 1}
RELEASES = {
    "1.0": USUAL,
    "1.1": USUAL,
    "1.2": USUAL | {"elu": 2100},
    "1.3": USUAL | {"elu": 2100},
    "2.0": USUAL | {"load": 9000, "megabytes": 200},
    "2.1": USUAL | {"elu": 21000},
    "2.2": USUAL | {"elu": 2100, "sign": -1},
}
INSTALLED = "1.3"
DESCRIPTION = """
from harness.api import Backend
BACKEND = Backend(takes=["onnx"], packages=["repro-set-costs"], imports=["repro_set_costs", "onnx.reference"],
                  companions=["onnx"])
"""
RUN = """
import time

import repro_set_costs as acme
from harness.api import Artifact
from onnx.reference import ReferenceEvaluator
from onnx.reference.ops import load_op

load_op("", "Neg", 17)  # or each of the many jobs would load every operator
clock, spent, kept = time.perf_counter, [0], []


def build(job):
    time.perf_counter = lambda: clock() + spent[0]
    model = job.onnx_model()
    evaluator, ops = ReferenceEvaluator(model), [node.op_type for node in model.graph.node]
    if "Elu" in ops and "error" in acme.COSTS:
        raise RuntimeError(acme.COSTS["error"])
    spent[0] += acme.COSTS["load"] * 1000
    kept.append(b"x" * acme.COSTS["megabytes"] * 2**20)

    def call(inputs):
        spent[0] += 1000 * sum(acme.COSTS["elu" if op == "Elu" else "run"] for op in ops)
        sign = acme.COSTS.get("elu sign", 1) if "Elu" in ops else 1
        sign *= acme.COSTS["sign"]
        return {name: sign * each for name, each in zip(job.output_names, evaluator.run(None, inputs))}

    return call


def transform(job):
    build(job)
    return Artifact("onnx", job.onnx_model().SerializeToString())
"""


def module_of(version, releases):
    return f"__version__ = {version!r}\nCOSTS = {releases[version]}\n"


@pytest.fixture(scope="session")
def acme(tmp_path_factory):
    with installed_in(tmp_path_factory.mktemp("acme"), RELEASES) as variables:
        yield variables


@contextlib.contextmanager
def installed_in(site, releases):
    """The variables under which the backend `acme` is installed, and its other releases can be."""
    metadata = f"Metadata-Version: 2.1\nName: repro-set-costs\nVersion: {INSTALLED}\n"
    files = {
        "repro_set_costs.py": module_of(INSTALLED, releases),
        f"repro_set_costs-{INSTALLED}.dist-info/METADATA": metadata,
        "acme_repro/__init__.py": DESCRIPTION,
        "acme_repro/run.py": RUN,
        "acme_slim/__init__.py": DESCRIPTION.replace("takes=", 'gives="onnx", takes='),
        "acme_slim/run.py": RUN,
        "acme_repro-1.dist-info/METADATA": "Metadata-Version: 2.1\nName: acme-repro\nVersion: 1\n",
        "acme_repro-1.dist-info/entry_points.txt": "[repro_harness.backends]\nacme = acme_repro\nslim = acme_slim\n",
    }
    for name, text in files.items():
        (site / name).parent.mkdir(exist_ok=True)
        (site / name).write_text(text)
    with serving() as server:
        for version in releases:
            path = f"/own/simple/repro-set-costs/repro_set_costs-{version}-py3-none-any.whl"
            server.files[path] = wheel("repro_set_costs", version, module_of(version, releases))
        indexes = f"{os.environ.get('PIP_EXTRA_INDEX_URL', '')} http://{server.host}/own/simple".strip()
        path = os.pathsep.join(filter(None, [str(site), os.environ.get("PYTHONPATH")]))
        yield {"PYTHONPATH": path, "PIP_EXTRA_INDEX_URL": indexes, "REPRO_CACHE_DIR": str(site / "cache")}


def chain(project, ops, name="m.onnxtxt"):
    """A model that applies these operators in turn. The edge after operator n is `e{n}`."""
    nodes = "  ".join(f"e{n} = {op} ({f'e{n - 1}' if n else 'x'})" for n, op in enumerate(ops))
    graph = f"g (float[4,64] x) => (float[4,64] e{len(ops) - 1}) {{ {nodes} }}"
    return project.write(name, f'<ir_version: 8, opset_import: ["" : 17]>\n{graph}')
