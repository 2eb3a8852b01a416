"""`-k` expressions, with pytest's meaning: words joined by and, or, not and parentheses."""

import ast
import re
from collections.abc import Callable, Iterable

from harness.errors import UsageError

_SYNTAX = ("and", "or", "not", "(", ")")


def compile_keywords(expression: str) -> Callable[[Iterable[str]], bool]:
    """A test of whether some names match. A word matches any name that contains it, in any letter case."""
    if not (tokens := re.findall(r"[()]|[^\s()]+", expression)):
        return lambda _: True
    # The grammar is Python's. Each word is put in a list, since two strings in a row would be read as one.
    source = " ".join(token if token in _SYNTAX else ascii([token.lower()]) for token in tokens)
    try:
        test = _test(ast.parse(source, mode="eval").body)
    except SyntaxError:
        raise UsageError(f"-k {expression!r} is not a valid expression") from None
    return lambda names: test([name.lower() for name in names])


def _test(node: ast.expr) -> Callable[[list[str]], bool]:
    match node:
        case ast.List([ast.Constant(str(word))]):
            return lambda names: any(word in name for name in names)
        case ast.UnaryOp(_, operand):
            inner = _test(operand)
            return lambda names: not inner(names)
        case ast.BoolOp(operator, operands):
            combine, parts = any if isinstance(operator, ast.Or) else all, list(map(_test, operands))
            return lambda names: combine(part(names) for part in parts)
    raise SyntaxError
