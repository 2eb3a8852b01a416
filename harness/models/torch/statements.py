"""Edits that make a torch model's source smaller. Most of them break it, which a run in eager PyTorch then shows."""

import ast
import copy
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from harness.models.torch.program import blocks_in, names

_LAST = ("drive", "__init__")


@dataclass(frozen=True)
class Edit:
    key: str
    """The same for the same edit of the same code, whatever has changed elsewhere."""
    target: Any
    """A node, or a list of statements."""
    change: Callable[[Any], None]

    def applied_to(self, tree: ast.Module) -> ast.Module:
        """A changed copy."""
        tree, target = copy.deepcopy((tree, self.target))
        self.change(target)
        return tree


def edits_of(tree: ast.Module) -> Iterator[Edit]:
    """Callers come before what they call, since removing a call spares the work on the function that it calls."""
    modules = {"self", "super"}
    for node in ast.walk(tree):
        if isinstance(node, ast.alias):
            modules.add((node.asname or node.name).partition(".")[0])
    functions = list(_functions(tree))
    functions.reverse()
    for name, function in sorted(functions, key=lambda each: each[1].name in _LAST):
        parameters = {each.arg for each in ast.walk(function.args) if isinstance(each, ast.arg)} - modules
        found = [] if function.name in _LAST else list(_early_returns(function.body))
        for block in blocks_in(function):
            found += _removals(block, parameters | set(names(function, ast.Store)))
        found += _repeating_less(function)
        found += [] if function.name == "__init__" else _unwrappings(function, modules)
        yield from (Edit(f"{name}: {each.key}", each.target, each.change) for each in found)
    for body in [node.body for node in ast.walk(tree) if isinstance(node, ast.Module | ast.ClassDef)]:
        yield from _removals(body, set())


def _functions(node: ast.AST, prefix: str = "") -> Iterator[tuple[str, ast.FunctionDef]]:
    """In the source's order, each with its dotted name. A nested one is a part of the one that holds it."""
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.FunctionDef):
            yield prefix + child.name, child
        elif isinstance(child, ast.ClassDef):
            yield from _functions(child, f"{prefix}{child.name}.")


def _text(nodes: list[ast.stmt]) -> str:
    return "\n".join(map(ast.unparse, nodes))


def _early_returns(body: list[ast.stmt]) -> Iterator[Edit]:
    """Return what a statement assigns: after half of the statements, then three quarters, and so on."""
    spared = len(body) // 2
    while spared:
        end = len(body) - spared
        if assigned := names(body[end - 1], ast.Store):
            returned = "return " + (", ".join(assigned) if isinstance(body[end - 1], ast.Assign) else assigned[-1])

            def change(block: list[ast.stmt], end: int = end, returned: str = returned) -> None:
                block[end:] = ast.parse(returned).body

            if _text(body[end:]) != returned:
                yield Edit(f"return after {_text(body[end - 1 : end])}", body, change)
        spared //= 2


def _removals(block: list[ast.stmt], variables: set[str]) -> Iterator[Edit]:
    """Remove runs of statements, the longest first. Then replace each `if`, loop or `with` by its body."""
    count = len(block) - isinstance(block[-1], ast.Return | ast.Pass)
    size = count
    while size:
        for start in range(0, count, size):
            span = slice(start, min(start + size, count))
            yield Edit(f"remove {_text(block[span])}", block, _removing(span, variables))
        size //= 2
    for index, node in enumerate(block):
        for part in ("body", "orelse") if isinstance(node, ast.If | ast.For | ast.While | ast.With | ast.Try) else ():

            def change(block: list[ast.stmt], index: int = index, part: str = part) -> None:
                block[index : index + 1] = getattr(block[index], part)

            if getattr(node, part, None):
                yield Edit(f"{part} of {ast.unparse(node)}", block, change)


def _removing(span: slice, variables: set[str]) -> Callable[[list[ast.stmt]], None]:
    """What read a variable that only these statements assigned then reads the first variable that they read."""

    def change(block: list[ast.stmt]) -> None:
        gone, before, after = block[span], block[: span.start], block[span.stop :]
        elsewhere = (variables - set(names(block, ast.Store))) | set(names(before, ast.Store))
        elsewhere |= {name for name in names(gone[0], ast.Load) if name in variables}
        lost = set(names(gone, ast.Store)) - elsewhere
        if source := next((name for name in names(gone, ast.Load) if name in elsewhere), None):
            for node in (each for statement in after for each in ast.walk(statement)):
                if isinstance(node, ast.Name) and node.id in lost:
                    node.id = source
        block[:] = [*before, *after] or [ast.Pass()]

    return change


def _repeating_less(function: ast.FunctionDef) -> Iterator[Edit]:
    """One turn of a `range`, and one layer less in a `Sequential`."""
    for call in (node for node in ast.walk(function) if isinstance(node, ast.Call)):
        called, text = ast.unparse(call.func), ast.unparse(call)
        if called == "range" and text != "range(1)":
            yield Edit(f"once {text}", call, lambda node: setattr(node, "args", [ast.Constant(1)]))
        for index in range(len(call.args)) if called.endswith("Sequential") and call.args[1:] else ():

            def change(node: ast.Call, index: int = index) -> None:
                del node.args[index]

            yield Edit(f"layer {index} of {text}", call, change)


def _unwrappings(function: ast.FunctionDef, modules: set[str]) -> Iterator[Edit]:
    """Replace an expression with one of its operands, the outermost first."""
    for parent in ast.walk(function):
        for child in ast.iter_child_nodes(parent):
            for index, operand in enumerate(_operands(child)):
                root = operand
                while isinstance(root, ast.Attribute):
                    root = root.value
                if not isinstance(operand, ast.Constant) and getattr(root, "id", None) not in modules:
                    key = f"{ast.unparse(operand)} for {ast.unparse(child)}"
                    yield Edit(key, (parent, child, index), _unwrap)


def _operands(node: ast.AST) -> list[ast.expr]:
    match node:
        case ast.Call(function, arguments):
            receiver = [function.value] if isinstance(function, ast.Attribute) else []
            return [*receiver, *(each for each in arguments if not isinstance(each, ast.Starred))]
        case ast.BinOp(left, _, right) | ast.IfExp(_, left, right):
            return [left, right]
        case ast.UnaryOp(_, operand) | ast.Subscript(operand, _, ast.Load()):
            return [operand]
        case ast.Tuple(parts, ast.Load()) | ast.BoolOp(_, parts):
            return parts
    return []


def _unwrap(target: tuple[ast.AST, ast.AST, int]) -> None:
    parent, child, index = target
    operand = _operands(child)[index]
    for name, value in ast.iter_fields(parent):
        if isinstance(value, list):
            value[:] = [operand if each is child else each for each in value]
        elif value is child:
            setattr(parent, name, operand)
