"""The model that a command line names: a file, `file.py:name` or `package.module:name`."""

import ast
import re
from collections.abc import Sequence
from pathlib import Path

from harness.case.types import Model, Target
from harness.errors import CaseError, Invalid, UsageError
from harness.models import modules, sources
from harness.models.kinds import SUFFIXES, model_from_file


def _split(path: Path) -> tuple[Path, str]:
    found = None if path.exists() else re.fullmatch(r"(.+):(\w+)", str(path))
    return (Path(found[1]), found[2]) if found else (path, "")


def _is_module(path: Path) -> bool:
    return not path.exists() and path.suffix.lower() not in SUFFIXES and modules.is_reference(str(path))


def short_name(path: Path) -> str:
    """For titles and file names."""
    path, name = _split(path)
    return name or (str(path).rpartition(".")[2] if _is_module(path) else path.absolute().stem)


def model_named(path: Path, targets: Sequence[Target], follow: bool, in_other_python: bool = False) -> Model:
    """`in_other_python`: a module that is not found here may be installed there."""
    path, name = _split(path)
    suffix = f":{name}" if name else ""
    takes_torch = all(target.steps[0].backend.can_take("torch") for target in targets)
    if path.suffix.lower() == ".py" and path.is_file():
        module, root = modules.place_in_package(path)
        if name or (takes_torch and _needs_its_package(path, module, follow)):
            return modules.model_from_module(module + suffix, root)
    elif (name and path.suffix.lower() not in SUFFIXES) or (takes_torch and "." in str(path) and _is_module(path)):
        module = ".".join(path.parts)
        return modules.model_from_module(module + suffix, modules.root_of(module, in_other_python))
    elif name:
        cause = "only a Python file has named models" if path.exists() else f"{path} does not exist"
        raise UsageError(f"{path}{suffix}: {cause}")
    return model_from_file(path, targets)


def _needs_its_package(path: Path, module: str, follow: bool) -> bool:
    """One that imports its neighbours as a script does is left a file. A followed one may come to need its package."""
    text = sources.read(path)
    try:
        tree = sources.parse(text)
    except Invalid as error:
        raise CaseError(path, error.line, str(error)) from error
    if not path.with_name("__init__.py").is_file() or sources.siblings(path, text):
        return False
    is_relative = any(isinstance(node, ast.ImportFrom) and node.level for node in ast.walk(tree))
    return follow or is_relative or module.partition(".")[0] in sources.third_party([tree])
