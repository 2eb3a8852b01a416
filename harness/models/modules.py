"""A torch model that lives in a project's own module, named as `package.module:name`.

It becomes a few lines of source that import it, so that all else treats it as any Python model with siblings.
"""

import ast
import importlib.util
import os
import re
from pathlib import Path

from harness.case.types import Model
from harness.errors import UsageError, unknown
from harness.models import sources

_ENTRY_POINTS = ("Model", "forward")
_BESIDE = ("example_inputs", "drive")
_BUILDING = """\
import torch
from {module} import {name} as _named


def Model():
    return _named if isinstance(_named, torch.nn.Module) else _named()
"""


def is_reference(text: str) -> bool:
    return bool(re.fullmatch(r"(?!\d)\w+(\.(?!\d)\w+)*(:(?!\d)\w+)?", text))


def model_from_module(reference: str, root: Path | None) -> Model:
    """`root` is the folder that it is imported from. Without one it is installed, and its source is not followed."""
    if not is_reference(reference):
        raise UsageError(f"{reference!r} is not a module with an optional name, such as shop.net:Net")
    module, _, name = reference.partition(":")
    if root is None:
        text = _BUILDING.format(module=module, name=name or "Model")
        return Model("torch", text=text, imports=sources.third_party([sources.parse(text)]), module=reference)
    root = Path(os.path.abspath(root))
    importer = root / "<importer>"  # no such file is there: its folder is all that matters
    siblings = sources.siblings(importer, f"import {module}")
    file = _file_of(module, siblings)
    if file is None:
        raise UsageError(f"there is no module {module} in {root}")
    text = _importing(module, name, sources.parse(siblings[file]), root / file)
    imports = sources.outside(text, siblings)
    return Model("torch", text, imports=imports, source_file=importer, siblings=siblings, module=reference)


def _file_of(module: str, siblings: dict[str, str]) -> str | None:
    stem = module.replace(".", "/")
    return next((file for file in (f"{stem}/__init__.py", f"{stem}.py") if file in siblings), None)


def _importing(module: str, name: str, tree: ast.Module, file: Path) -> str:
    bound = sources.globals_of(tree)
    beside = "".join(f"from {module} import {each}\n" for each in _BESIDE[: 1 if name else None] if each in bound)
    name = name or next((each for each in _ENTRY_POINTS if each in bound), "")
    if not name:
        raise UsageError(f"{file} defines no Model or forward; name the model, as in {module}:Net")
    if not bound & {name, "*", "__getattr__"}:
        raise UsageError(f"{file}: " + unknown("name", name, sorted(bound)))
    found = _definition(tree, name)
    if isinstance(found, ast.ClassDef) and (needed := _required(_definition(found, "__init__"))[1:]):
        raise UsageError(f"{file}: {name} needs the argument {needed[0]!r}; name a function that builds it with none")
    if name == "forward" or _required(found):
        return f"{beside}from {module} import {name} as forward\n"
    return beside + _BUILDING.format(module=module, name=name)


def _definition(scope: ast.Module | ast.ClassDef, name: str) -> ast.FunctionDef | ast.ClassDef | None:
    found = [node for node in scope.body if isinstance(node, ast.FunctionDef | ast.ClassDef) and node.name == name]
    return found[-1] if found else None


def _required(node: ast.AST | None) -> list[str]:
    """The parameters of a function that have no default."""
    if not isinstance(node, ast.FunctionDef):
        return []
    names = [each.arg for each in (*node.args.posonlyargs, *node.args.args)]
    keywords = zip(node.args.kwonlyargs, node.args.kw_defaults, strict=True)
    return names[: len(names) - len(node.args.defaults)] + [each.arg for each, default in keywords if default is None]


def defining_source(model: Model) -> str:
    """The source in which to look for a Python model's `forward` and `drive`."""
    module, _, name = (model.module or "").partition(":")
    file = _file_of(module, model.siblings) if module else None
    if file is None or not name:
        return model.siblings[file] if file else model.text or ""
    found = _definition(sources.parse(model.siblings[file]), name)
    if isinstance(found, ast.FunctionDef):
        found.name = "forward"
        return ast.unparse(found) if _required(found) else ""
    forward = found and _definition(found, "forward")
    return ast.unparse(forward) if forward else ""


def root_of(module: str, may_be_elsewhere: bool = False) -> Path | None:
    """Where a module of the project here is imported from; None for an installed one. None of it is run."""
    top, stem = module.partition(".")[0], module.replace(".", "/")
    try:
        spec = importlib.util.find_spec(top)
    except (ImportError, ValueError):
        spec = None
    places = [*(spec.submodule_search_locations or filter(None, [spec.origin]))] if spec else []
    for root in [Path.cwd(), Path.cwd() / "src", *(Path(place).parent for place in places)]:
        if (root / f"{stem}.py").is_file() or (root / stem / "__init__.py").is_file():
            return None if root.name in ("site-packages", "dist-packages") else root
    if may_be_elsewhere:
        return None
    raise UsageError(f"there is no file {module}, and no such module here, in src/ or on Python's path")


def place_in_package(file: Path) -> tuple[str, Path]:
    """A file's module name, and the folder that it is imported from."""
    file = Path(os.path.abspath(file))
    root = file.parent
    while (root / "__init__.py").is_file() and root.name.isidentifier():
        root = root.parent
    parts = file.relative_to(root).with_suffix("").parts
    return ".".join(parts[:-1] if parts[-1] == "__init__" and parts[:-1] else parts), root
