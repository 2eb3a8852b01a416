"""Finding a function, a class or a statement in a script's text."""

from __future__ import annotations

import ast
import functools
import io
import re
import symtable
import tokenize
from collections.abc import Iterator
from typing import Any

_DEFINITIONS = (ast.FunctionDef, ast.ClassDef)
_COMPILING = re.compile(r"\bcompile\b|_dynamo\.optimize")
_HANDING_OVER = re.compile(rf"{_COMPILING.pattern}|\bscript\b")
# What adds to one of torch's registries, and so matters although no name leads to it.
_REGISTERING = re.compile(
    r"\blibrary\.|\.(define|impl|py_impl)\(|\b(dis)?allow_in_graph\b|\bsubstitute_in_graph\b|\badd_safe_globals\b"
    r"|\bregister_(?!forward|full|backward|hook|buffer|param|module|post|prehook|load|state|custom_ops_library)"
)


class Text:
    """One file of a script."""

    def __init__(self, text: str) -> None:
        self.text, self.tree = text, ast.parse(text)
        self.nodes = sorted((node for node in ast.walk(self.tree) if hasattr(node, "lineno")), key=first_line)

    def source(self, node: Any) -> str:
        return ast.get_source_segment(self.text, node) or ""

    def _binding(self, name: str) -> list[Any]:
        """The definitions of a name, and the places where it is assigned."""
        stores = [n for n in self.nodes if isinstance(n, ast.Name) and n.id == name and isinstance(n.ctx, ast.Store)]
        return [*stores, *(node for node in self.nodes if isinstance(node, _DEFINITIONS) and node.name == name)]

    def imports(self, name: str) -> list[str]:
        """The statements that bind a name which nothing else does, each for that name alone."""
        found = []
        for node in () if self._binding(name) else self.nodes:
            if isinstance(node, ast.Import) or (isinstance(node, ast.ImportFrom) and not node.level):
                start = f"from {node.module} import" if isinstance(node, ast.ImportFrom) else "import"
                own = (each for each in node.names if (each.asname or each.name.partition(".")[0]) == name)
                found += [f"{start} {each.name}{f' as {each.asname}' if each.asname else ''}" for each in own]
        return found

    def decorated(self, name: str) -> Any:
        """The one definition of a name, if a decorator decides what the name stands for."""
        found = self._binding(name)
        return found[0] if len(found) == 1 and getattr(found[0], "decorator_list", None) else None

    def assignment(self, name: str) -> Any:
        found = [n for n in self.nodes if isinstance(n, ast.Assign) and list(map(self.source, n.targets)) == [name]]
        return found[-1] if found else None

    def function(self, code: Any) -> Any:
        found = [
            node
            for node in self.nodes
            if isinstance(node, (ast.FunctionDef, ast.Lambda))
            and first_line(node) == code.co_firstlineno
            and getattr(node, "name", "<lambda>") == code.co_name
        ]
        return max(found, key=functools.partial(self._likeness, code), default=None)

    def _likeness(self, code: Any, node: Any) -> tuple[bool, bool, int]:
        """Of two lambdas on one line."""
        if not isinstance(node, ast.Lambda):
            return True, True, 0
        other = next(c for c in compile(f"({self.source(node)})", "", "eval").co_consts if hasattr(c, "co_code"))
        names, others = ({*each.co_names, *each.co_freevars, *each.co_varnames} for each in (code, other))
        return other.co_code == code.co_code, other.co_consts == code.co_consts, -len(names ^ others)

    def class_named(self, name: str, line: int) -> Any:
        """`line` is that of one of its methods, or 0."""
        found = [node for node in self.nodes if isinstance(node, ast.ClassDef) and node.name == name]
        return max(reversed(found), key=lambda node: node.lineno <= line <= (node.end_lineno or 0), default=None)

    def first_arguments(self, line: int) -> Iterator[Any]:
        """Of the calls on a line that hand a model over."""
        for node in self.nodes:
            is_here = isinstance(node, ast.Call) and node.args and node.lineno <= line <= (node.end_lineno or 0)
            if is_here and isinstance(node, ast.Call) and re.search(r"(compile|trace|export)$", self.source(node.func)):
                yield node.args[0]

    def making(self, name: str, line: int) -> list[Any]:
        """The statements before a line that assign a name and then change its value, in one block."""
        bodies = [node.body for node in ast.walk(self.tree) if isinstance(getattr(node, "body", None), list)]  # type: ignore[attr-defined]
        changes = re.compile(rf"{name}\b[^(=]* = |{name}(\.|\[)|(?!print|assert)[\w.]+\({name}\b(?!\()")
        for body in reversed(bodies):
            simple = [
                node for node in body if isinstance(node, (ast.Assign, ast.Expr)) and (node.end_lineno or 0) < line
            ]
            found = [node for node in simple if changes.match(self.source(node))]
            starts = [n for n, node in enumerate(found) if re.match(rf"{name} = (?!.*\b{name}\b)", self.source(node))]
            if starts:
                return [node for node in found[starts[-1] :] if not _HANDING_OVER.search(self.source(node))]
        return []

    def registrations(self, line: int, parent: Any = None) -> Iterator[Any]:
        """At the top of the file, or before a line in a block around it."""
        for node in (parent or self.tree).body:
            if node.lineno < line <= (node.end_lineno or 0) and isinstance(getattr(node, "body", None), list):
                yield from self.registrations(line, node)
            if parent and node.lineno >= line:
                return
            heads = [node] if isinstance(node, ast.Expr) else getattr(node, "decorator_list", [])
            if any(map(self._registers, heads)):
                yield node

    def _registers(self, node: Any) -> bool:
        return bool(_REGISTERING.search(self.source(node).partition("(")[0] + "("))

    def lifted(self, node: Any, closed: Any = (), is_model: bool = False) -> str:
        """A statement as it reads at the top of a file, without the decorators that hand it to a compiler.

        `closed` are the names that it takes from a function around it, which become globals.
        """
        lines: dict[int, str] = dict(list(enumerate(self.text.split("\n"), 1))[first_line(node) - 1 : node.end_lineno])
        if not isinstance(node, _DEFINITIONS):
            return self.source(node)
        for inner in ast.walk(node):
            if isinstance(inner, ast.Nonlocal) and set(inner.names) <= set(closed):
                lines[inner.lineno] = lines[inner.lineno].replace("nonlocal", "global", 1)
            pattern = _HANDING_OVER if is_model and inner is node else _COMPILING
            decorators = getattr(inner, "decorator_list", [])
            for index, each in enumerate(decorators):
                if pattern.search(self.source(each).partition("(")[0]) or "(torch.compile" in self.source(each):
                    for dropped in decorators[: index + 1] if is_model and inner is node else [each]:
                        for number in range(dropped.lineno, dropped.end_lineno + 1):
                            lines.pop(number, None)
        return _dedented(list(lines.values()), node.col_offset)


def first_line(node: Any) -> int:
    return int(min([node.lineno, *(each.lineno for each in getattr(node, "decorator_list", []))]))


def _dedented(lines: list[str], width: int) -> str:
    """A line that continues a string or a bracket may stand further left."""
    return "\n".join(line[width:] if not line[:width].strip() else line for line in lines).rstrip()


def free_names(source: str) -> tuple[list[str], list[str]]:
    """The globals that it reads when it is run, and those that its functions use later."""
    top = symtable.symtable(source, "", "exec")
    now = [each.get_name() for each in top.get_symbols() if each.is_referenced()]
    later, scopes = [], top.get_children()
    for scope in scopes:
        scopes += scope.get_children()
        later += [each.get_name() for each in scope.get_symbols() if each.is_global()]
    return now, later


def renamed(source: str, names: dict[str, str]) -> str:
    """Attributes, keywords of calls and strings stay as they are."""
    lines, tokens = source.split("\n"), list(tokenize.generate_tokens(io.StringIO(source).readline))
    for before, token, after in reversed(list(zip([None, *tokens], tokens, tokens[1:]))):
        is_keyword = after.string == "=" and after.start == token.end
        if token.string in names and not is_keyword and not (before and before.string == "."):
            (row, start), (_, end) = token.start, token.end
            lines[row - 1] = lines[row - 1][:start] + names[token.string] + lines[row - 1][end:]
    return "\n".join(lines)
