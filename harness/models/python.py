"""What the kinds of model that are Python have in common."""

import ast
import base64
import symtable
from dataclasses import replace
from pathlib import Path
from typing import Any

from harness.case.types import Case, Model, Step
from harness.errors import CaseError, Invalid
from harness.models import modules, sources, spelling
from harness.models.kind import Kind, ModelLines

READS_PICKLE = 'Path(__file__).with_suffix(".pickle").read_bytes()'
"""How a model that was given in memory finds itself. An exported script holds those bytes instead."""
EAGER = Step("torch-eager")


class Python(Kind):
    is_code = True
    oracles = (EAGER,)
    runner = EAGER
    runner_title = defined_by = "eager PyTorch"
    entry_points: tuple[str, ...]
    """The source defines one of these. The last is the function that takes the inputs."""

    def from_text(self, text: str) -> Model:
        tree = sources.parse(text)
        bound = {getattr(node, field, None) for node in ast.walk(tree) for field in ("name", "asname", "id")}
        if not bound & {*self.entry_points, "*"}:
            raise Invalid(1, f"the {self.name} model does not define {' or '.join(self.entry_points)}")
        return Model(self.name, text=text, imports=sources.third_party([tree]))

    def from_python_file(self, path: Path) -> Model:
        text = sources.read(path)
        try:
            model = self.from_text(text)
        except Invalid as error:
            raise CaseError(path, error.line, str(error)) from error
        if READS_PICKLE in text:
            model = replace(model, weight_files=(path.absolute().with_suffix(".pickle"),))
            if not model.weight_files[0].is_file():
                raise CaseError(path, 1, f"it reads {model.weight_files[0].name}, which does not lie beside it")
        siblings = sources.siblings(path, text)
        return replace(model, imports=sources.outside(text, siblings), source_file=path.absolute(), siblings=siblings)

    def script_model(self, case: Case, needs_module: bool) -> ModelLines:
        """The source alone. It is run as a script here, so what it does as one is left out."""
        lines: list[str | None] = list((case.model.text or "").rstrip().split("\n"))
        imports = ["import torch"]
        for node in ast.parse(case.model.text or "").body:
            is_future = isinstance(node, ast.ImportFrom) and node.module == "__future__"
            if is_future or (isinstance(node, ast.If) and ast.unparse(node.test) == "__name__ == '__main__'"):
                imports += [ast.unparse(node)] * is_future
                lines[node.lineno - 1 : node.end_lineno] = [None] * ((node.end_lineno or 0) - node.lineno + 1)
        source = "\n".join(line for line in lines if line is not None).strip("\n")
        siblings = case.model.siblings
        start = [line for name, text in siblings.items() for line in _writing(name, text)]
        start += ["sys.path.insert(0, os.getcwd())"] * bool(siblings)
        start += ["torch.manual_seed(0)"] * any("rand" in text for text in [source, *siblings.values()])
        if case.model.source_file and READS_PICKLE in source:
            file = case.model.source_file.with_suffix(".pickle")
            imports.append("import base64")
            source = source.replace(READS_PICKLE, f'base64.b64decode("{base64.b64encode(file.read_bytes()).decode()}")')
        return ModelLines(imports, [*start, source], _globals_in_use(source), writes_files=bool(siblings))

    def spell(self, value: Any) -> str:
        return spelling.with_torch(value)

    def operators(self, model: Model) -> list[str]:
        return [name for text in (model.text or "", *model.siblings.values()) for name in sources.called(text)]

    def input_names(self, model: Model) -> list[str]:
        """Of the last such function in the source: a model's parts are defined before it."""
        names = sources.parameters(modules.defining_source(model), self.entry_points[-1])
        return [name for name in names if name != "self"]


def _writing(name: str, text: str) -> list[str]:
    folder = Path(name).parent.as_posix()
    lines = [f"os.makedirs({folder!r}, exist_ok=True)"] * (folder != ".")
    return [*lines, f'print({text!r}, file=open({name!r}, "w", encoding="utf-8"), flush=True)']


def _globals_in_use(source: str) -> frozenset[str]:
    top = symtable.symtable(source, "model", "exec")
    scopes, read = top.get_children(), set[str]()
    for scope in scopes:
        scopes += scope.get_children()
        read |= {symbol.get_name() for symbol in scope.get_symbols() if symbol.is_global()}
    return frozenset(read & {symbol.get_name() for symbol in top.get_symbols() if symbol.is_assigned()})
