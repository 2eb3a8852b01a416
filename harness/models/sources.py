"""Reading a model's Python without running it."""

import ast
import symtable
import sys
import warnings
from collections.abc import Iterable, Iterator
from pathlib import Path

from harness.case.source import read_text
from harness.errors import CaseError, Invalid

# Sums and products are in nearly every model, and so tell none apart.
_SIGNS = {ast.MatMult: "matmul", ast.Pow: "pow", ast.Div: "div", ast.FloorDiv: "floor_divide", ast.Mod: "remainder"}


def read(path: Path) -> str:
    return read_text(path).replace("\r\n", "\n").replace("\r", "\n")


def parse(text: str) -> ast.Module:
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(text)
            compile(tree, "model", "exec", dont_inherit=True)
    except SyntaxError as error:
        raise Invalid(error.lineno or 1, f"not valid Python: {error.msg}") from error
    except (ValueError, RecursionError, MemoryError) as error:
        raise Invalid(1, f"not valid Python: {error or 'nested too deeply'}") from error
    return tree


def _imported(tree: ast.Module, package: tuple[str, ...] = ()) -> Iterator[tuple[str, ...]]:
    """The dotted name of all that it may import. `package` is where a relative import starts."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (tuple(alias.name.split(".")) for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.level <= len(package):
            start = package[: len(package) + 1 - node.level] if node.level else ()
            module = (*start, *(node.module.split(".") if node.module else ()))
            yield from ((*module, alias.name) for alias in node.names)


def third_party(trees: Iterable[ast.Module]) -> tuple[str, ...]:
    return tuple(sorted({name[0] for tree in trees for name in _imported(tree)} - sys.stdlib_module_names))


def outside(text: str, siblings: dict[str, str]) -> tuple[str, ...]:
    """The top-level modules that a source and its siblings need from elsewhere."""
    own = {Path(name).parts[0].removesuffix(".py") for name in siblings}
    return tuple(name for name in third_party(map(parse, [text, *siblings.values()])) if name not in own)


def globals_of(tree: ast.Module) -> set[str]:
    """What it binds at its top level, with `*` for an import of everything."""
    symbols = symtable.symtable(ast.unparse(tree), "model", "exec").get_symbols()
    stars = {node.name for node in ast.walk(tree) if isinstance(node, ast.alias) and node.name == "*"}
    return {symbol.get_name() for symbol in symbols if symbol.is_assigned() or symbol.is_imported()} | stars


def siblings(path: Path, text: str) -> dict[str, str]:
    """The modules in a file's folder that it imports, directly or through one another."""
    found: dict[str, str] = {}
    waiting = list(_imported(parse(text)))
    for name in waiting:
        for parts in (name[:end] for end in range(1, len(name) + 1)):
            for file in (Path(*parts, "__init__.py"), Path(*parts[:-1], f"{parts[-1]}.py")):
                if file.as_posix() not in found and (path.parent / file).is_file():
                    found[file.as_posix()] = read(path.parent / file)
                    try:
                        waiting += _imported(parse(found[file.as_posix()]), file.parts[:-1])
                    except Invalid as error:
                        raise CaseError(path.parent / file, error.line, str(error)) from error
    return found


def parameters(text: str, function: str) -> list[str]:
    """Of the last function of that name: a model's parts are defined before it."""
    nodes = [node for node in ast.walk(ast.parse(text)) if isinstance(node, ast.FunctionDef) and node.name == function]
    return [argument.arg for argument in max(nodes, key=lambda node: node.lineno).args.args] if nodes else []


def called(text: str) -> list[str]:
    """The last name of each function, class or method that it calls, less its own and the standard library's."""
    tree = parse(text)
    nodes = list(ast.walk(tree))
    own = {node.name for node in nodes if isinstance(node, ast.FunctionDef | ast.ClassDef)}
    standard = {name[0] for name in _imported(tree)} & sys.stdlib_module_names
    borrowed = {name[-1] for name in _imported(tree) if name[0] not in standard}
    signs = (type(node.op) for node in nodes if isinstance(node, ast.BinOp | ast.AugAssign))
    names = [_SIGNS[sign] for sign in signs if sign in _SIGNS]
    for function in (node.func for node in nodes if isinstance(node, ast.Call)):
        path: list[str] = []
        while isinstance(function, ast.Attribute):
            path, function = [function.attr, *path], function.value
        root = function.id if isinstance(function, ast.Name) else ""
        if path[:1] == ["ops"]:  # torch.ops.aten.add.Tensor ends with an overload
            names += path[2:3]
        elif not path:
            names += [root] * (root in borrowed)
        elif root not in standard and (root, len(path)) != ("self", 1):
            names.append(path[-1])
    return [name for name in names if name not in own and not name.startswith("__")]
