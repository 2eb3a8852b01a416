"""`--atol`, `--rtol` and `--timeout`, for the commands that make a case of a model."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from harness.case.types import Case, Tolerance
from harness.errors import Invalid
from harness.format.document import Node
from harness.format.readers import ALLOWANCE, SECONDS, Reader


def add_thresholds(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--atol", type=_as_in_a_case(ALLOWANCE), metavar="X", help="absolute tolerance of floats (default: by dtype)")
    add("--rtol", type=_as_in_a_case(ALLOWANCE), metavar="X", help="relative tolerance of floats (default: by dtype)")
    add("--timeout", type=_as_in_a_case(SECONDS), metavar="SECONDS", help="for one target (default: by backend)")


def tolerance(arguments: Namespace) -> Tolerance:
    return Tolerance(rtol=arguments.rtol, atol=arguments.atol)


def with_thresholds(case: Case, arguments: Namespace) -> Case:
    """For a draft, before any oracle is asked: their agreement is judged by the case's tolerance too."""
    return replace(case, tolerance=tolerance(arguments), timeout=arguments.timeout)


def _as_in_a_case(reader: Reader) -> Callable[[str], Any]:
    def read(text: str) -> Any:
        try:
            return reader.read(Node(text, 0))
        except Invalid as error:
            raise ArgumentTypeError(str(error)) from None

    return read
