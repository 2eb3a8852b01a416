"""A torch model's source as one syntax tree, whose statements remember the user's lines."""

import ast
import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import PurePosixPath
from typing import Any

from harness.case.types import Case, Model
from harness.models import sources
from harness.models.torch.places import Places, commented

_ENTRY_POINTS = {"Model", "forward", "drive", "export_shapes"}
_TOUCHES_FILES = re.compile(
    r"\b(shutil|subprocess|os\.(?!environ|path)\w+|open\()|\.(unlink|rmdir|rename|write_\w+|save)\(|\bfrom os import"
)


def tree_of(case: Case) -> ast.Module:
    """A case file holds one text, so each `from sibling import ...` is replaced with that sibling's statements."""
    places, siblings, seen = Places(case), case.model.siblings, set[str]()

    def statements(file: str, text: str) -> Iterator[ast.stmt]:
        tree = sources.parse(text)
        for each in ast.walk(tree):
            if isinstance(each, ast.stmt):
                vars(each)["place"] = places.of(file, each.lineno)
        for node in tree.body:
            if not (isinstance(node, ast.ImportFrom) and (other := _imported_file(node, file, siblings))):
                yield node
                continue
            if other not in seen:
                seen.add(other)
                yield from statements(other, siblings[other])
            renamed = [f"{alias.asname} = {alias.name}" for alias in node.names if alias.asname]
            yield from ast.parse("\n".join(renamed)).body

    body = statements("", case.model.text or "")
    return ast.Module(sorted(body, key=lambda node: not _is_future(node)), [])


def _imported_file(node: ast.ImportFrom, importer: str, siblings: dict[str, str]) -> str | None:
    package = PurePosixPath(importer).parts[: -node.level] if node.level else ()
    stem = "/".join([*package, *filter(None, (node.module or "").split("."))])
    return next((file for file in (f"{stem}.py", f"{stem}/__init__.py") if file in siblings), None)


def _is_future(node: ast.stmt) -> bool:
    return isinstance(node, ast.ImportFrom) and node.module == "__future__"


def touches_files(tree: ast.Module) -> bool:
    """An edit could make such a program write or delete another file than its author meant."""
    return bool(_TOUCHES_FILES.search(ast.unparse(tree)))


def with_tree(case: Case, tree: ast.Module) -> Case:
    """The case with this source. Raises `Invalid` if that is not valid Python."""
    text = ast.unparse(tree)
    lines, again = text.split("\n"), sources.parse(text)
    for old, new in zip(_computing(tree), _computing(again), strict=True):
        if not isinstance(getattr(old, "value", None), ast.Name | ast.Constant):
            lines[new.lineno - 1] = commented(lines[new.lineno - 1], vars(old).get("place"))
    text = "\n".join(lines) + "\n"
    return replace(case, model=Model("torch", text, imports=sources.third_party([again]), settings=case.model.settings))


def _computing(node: ast.AST, is_inside: bool = False) -> Iterator[ast.stmt]:
    """The statements of every function but `__init__`, each once."""
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.FunctionDef):
            yield from _computing(child, child.name != "__init__")
        elif not isinstance(child, ast.expr):
            if is_inside and isinstance(child, ast.stmt) and not isinstance(child, ast.Pass | ast.ClassDef):
                yield child
            yield from _computing(child, is_inside)


def blocks_in(node: ast.AST) -> Iterator[list[ast.stmt]]:
    """Its lists of statements, at any depth."""
    for each in ast.walk(node):
        for name in ("body", "orelse", "finalbody"):
            if isinstance(block := getattr(each, name, None), list) and block:
                yield block


def names(nodes: Any, context: type[ast.expr_context]) -> list[str]:
    """The variables that a node or a list of nodes reads, or that it assigns."""
    found = (each for node in (nodes if isinstance(nodes, list) else [nodes]) for each in ast.walk(node))
    return [each.id for each in found if isinstance(each, ast.Name) and isinstance(each.ctx, context)]


def prune(tree: ast.Module) -> None:
    """Remove the definitions and assignments that nothing reads. It may change what the program does."""
    while True:
        walked = list(ast.walk(tree))
        attributes = {
            node.attr for node in walked if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Load)
        }
        scopes = [([tree.body], _read(tree) | _ENTRY_POINTS)]
        scopes += [(list(_own_blocks(node)), _read(node)) for node in walked if isinstance(node, ast.FunctionDef)]
        is_smaller = False
        for blocks, read in scopes:
            for block in blocks:
                live = [node for node in block if not _is_dead(node, read, attributes)]
                is_smaller |= len(live) < len(block)
                block[:] = live or [ast.Pass()]
        if not is_smaller:
            return


def _own_blocks(function: ast.FunctionDef) -> Iterator[list[ast.stmt]]:
    """Without the bodies of the classes in it, whose names are attributes."""
    classes = [node.body for node in ast.walk(function) if isinstance(node, ast.ClassDef)]
    return (block for block in blocks_in(function) if not any(block is each for each in classes))


def _read(scope: ast.AST) -> set[str]:
    walked = list(ast.walk(scope))
    shared = (name for node in walked if isinstance(node, ast.Global | ast.Nonlocal) for name in node.names)
    updated = (name for node in walked if isinstance(node, ast.AugAssign) for name in names(node.target, ast.Store))
    return {*names(scope, ast.Load), *shared, *updated}


def _is_dead(node: ast.stmt, read: set[str], attributes: set[str]) -> bool:
    match node:
        case ast.Expr(ast.Constant()) | ast.If(ast.Compare(ast.Name("__name__"))):
            return True
        case ast.FunctionDef() | ast.ClassDef():
            return node.name not in read and not node.decorator_list
        case ast.Import() | ast.ImportFrom():
            bound = {(alias.asname or alias.name).partition(".")[0] for alias in node.names}
            return bound.isdisjoint({*read, "*"}) and not _is_future(node)
        case ast.Expr(ast.Call(ast.Attribute(ast.Name("self"), "register_buffer"), [ast.Constant(name), *_])):
            return name not in attributes
        case ast.Assign(targets):
            return all(_is_unread(target, read, attributes) for target in targets)
    return False


def _is_unread(target: ast.expr, read: set[str], attributes: set[str]) -> bool:
    match target:
        case ast.Name(name):
            return name not in read
        case ast.Attribute(ast.Name("self"), name):
            return name not in attributes
        case ast.Tuple(parts):
            return all(_is_unread(part, read, attributes) for part in parts)
    return False


def without_unread_inputs(case: Case, tree: ast.Module) -> Case:
    """Remove from the tree the parameters that take an input and are never read, and those inputs from the case."""
    functions = [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]
    entries = [node for name in ("forward", "drive") for node in functions if node.name == name]
    if not entries or entries[-1].args.defaults:
        return case
    arguments, read = entries[-1].args, _read(entries[-1])
    gone = {each.arg for each in arguments.args if each.arg not in read} & set(case.calls[0].inputs)
    arguments.args = [each for each in arguments.args if each.arg not in gone]
    calls = (replace(call, inputs={n: v for n, v in call.inputs.items() if n not in gone}) for call in case.calls)
    axes = {path: by_axis for path, by_axis in case.axes.items() if path.partition(".")[0] not in gone}
    dims = {dim: case.dims[dim] for by_axis in axes.values() for dim in by_axis.values()}
    return replace(case, calls=tuple(calls), axes=axes, dims=dims)
