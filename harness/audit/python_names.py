"""Matching Python models, by the names of the operators that they call. Neither order nor arguments count."""

import ast
import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress

from harness.case.types import Case, Model
from harness.errors import HarnessError
from harness.execute.executor import Executor
from harness.models.python import EAGER

# They make a case's data, or are Python's own.
_NO_OPERATORS = frozenset(
    {"init", "super", "tensor", "zeros", "ones", "randn", "rand", "manualseed", "parameter", "registerbuffer"}
    | {"module", "sequential", "eval", "nograd", "range", "len", "int", "float", "size", "clone"}
)


def called(model: Model) -> dict[str, list[str]]:
    """For each operator, the lines of the source that call it."""
    own = model.source_file.name if model.source_file else "the model"
    places = defaultdict(list)
    for file, text in {own: model.text or "", **model.siblings}.items():
        for name, line in _calls(ast.parse(text)):
            if _plain(name) not in _NO_OPERATORS:
                places[_plain(name)].append(f"{name} at {file}:{line}")
    return dict(places)


def _calls(tree: ast.AST) -> Iterator[tuple[str, int]]:
    imports = (node for node in ast.walk(tree) if isinstance(node, ast.ImportFrom))
    imported = {alias.asname or alias.name for node in imports for alias in node.names}
    for function in (node.func for node in ast.walk(tree) if isinstance(node, ast.Call)):
        if isinstance(function, ast.Name) and function.id in imported:
            yield function.id, function.lineno
        elif isinstance(function, ast.Attribute) and not re.fullmatch(r"self\.\w+", path := ast.unparse(function)):
            aten = re.fullmatch(r"torch\.ops\.\w+\.(\w+)(\.\w+)?", path)
            yield aten[1] if aten else function.attr, function.lineno


def exported(executor: Executor, case: Case) -> dict[str, list[str]] | None:
    """For each aten operator, its nodes. That reaches into libraries. None if the model cannot be exported."""
    with suppress(HarnessError):
        places = defaultdict(list)
        for node in executor.task(case, EAGER, "exported_graph")["nodes"]:
            if aten := re.match(r"torch\.ops\.\w+\.(\w+)", node["code"]):
                places[_plain(aten[1])].append(node["name"])
        return dict(places)
    return None


def _plain(name: str) -> str:
    """`nn.AvgPool2d` and `F.avg_pool2d` are one operator."""
    return name.replace("_", "").lower()
