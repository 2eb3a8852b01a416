"""`--atol`, `--rtol` and `--timeout`, for the commands that make a case of a model."""

from argparse import ArgumentParser, Namespace
from dataclasses import replace

from harness.case.types import Case, Tolerance
from harness.cli import numbers


def add_thresholds(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--atol", type=numbers.amount, metavar="X", help="absolute tolerance of floats (default: by dtype)")
    add("--rtol", type=numbers.amount, metavar="X", help="relative tolerance of floats (default: by dtype)")
    add("--timeout", type=numbers.seconds, metavar="SECONDS", help="for one target (default: by backend)")


def tolerance(arguments: Namespace) -> Tolerance:
    return Tolerance(rtol=arguments.rtol, atol=arguments.atol)


def with_thresholds(case: Case, arguments: Namespace) -> Case:
    """For a draft, before any oracle is asked: their agreement is judged by the case's tolerance too."""
    return replace(case, tolerance=tolerance(arguments), timeout=arguments.timeout)
