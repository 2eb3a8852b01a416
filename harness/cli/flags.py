"""Flags that several commands have. Each `dest` is a keyword of `Session` or of its method for the command."""

import contextlib
import os
import re
from argparse import Action, ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path
from typing import Any

MODEL_HELP = "a script; .onnx, .onnxtxt, .pt2, .py, package.module:name; a folder with test_data_set_N or Polygraphy's"
_FORMATS = {"json": "a result file", "junit": "JUnit XML", "markdown": "a Markdown summary", "html": "an HTML page"}


def count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise ArgumentTypeError("expected a number, 1 or more")
    return int(text)


def amount(text: str) -> float:
    if not re.fullmatch(r"(\d+\.?\d*|\.\d+)([eE][-+]?\d{1,2})?", text):
        raise ArgumentTypeError("expected a finite number, 0 or more")
    return float(text)


def seconds(text: str) -> float:
    with contextlib.suppress(ArgumentTypeError):
        if amount(text) > 0:
            return float(text)
    raise ArgumentTypeError("expected a positive number of seconds")


def _jobs(text: str) -> int:
    if text == "auto":
        return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    if not text.isdecimal():
        raise ArgumentTypeError("expected a number or 'auto'")
    return max(int(text), 1)


def _size(text: str) -> tuple[str, list[int]]:
    if not (found := re.fullmatch(r"(.+?) *= *\[?(\d+(, *\d+)*)\]?", text)):
        raise ArgumentTypeError(f"{text}: expected NAME=SIZE, or NAME=MIN,OPT,MAX")
    return found[1], list(map(int, found[2].split(",")))


def limit(text: str) -> tuple[str, float]:
    kind, found, ratio = text.partition("=")
    if not found:
        raise ArgumentTypeError(f"{text}: expected COST=RATIO, as in time=1.3")
    return kind.strip(), amount(ratio.strip())


def _version(text: str) -> str:
    from packaging.version import InvalidVersion, Version

    try:
        return str(Version(text))
    except InvalidVersion as error:
        raise ArgumentTypeError(str(error)) from None


class _Report(Action):
    def __call__(self, parser: ArgumentParser, namespace: Namespace, path: Any, flag: str | None = None) -> None:
        namespace.reports = (namespace.reports or {}) | {self.const: path}


def switch(parser: Any, flag: str, what: str) -> None:
    """`--no-x` gives the keyword `x` as False, and any other gives its own as True."""
    is_off = flag.startswith("--no-")
    dest = flag.removeprefix("--no-" if is_off else "--").replace("-", "_")
    parser.add_argument(flag, dest=dest, action="store_const", const=not is_off, help=what)


def cases(parser: ArgumentParser) -> None:
    parser.add_argument("paths", nargs="*", type=Path, metavar="PATH", help="case files or folders (default: cases/)")
    switch(parser, "--corpus", "the cases shipped with the package")
    keywords(parser, "only what matches by id, target or tag, as in pytest")
    backends(parser, "only targets that use this backend")
    parser.add_argument("--shard", metavar="I/N", help="only this part of the cases, counted from 1")
    no_code(parser)


def keywords(parser: ArgumentParser, what: str) -> None:
    parser.add_argument("-k", dest="keywords", metavar="EXPR", help=what)


def backends(parser: ArgumentParser, what: str) -> None:
    parser.add_argument("-b", "--backend", dest="backends", action="append", metavar="BACKEND", help=what)


def targets(parser: ArgumentParser, what: str, required: bool = False) -> None:
    parser.add_argument("--on", action="append", required=required, metavar="TARGET", help=f"{what}: a, a+b, or YAML")


def no_code(parser: ArgumentParser) -> None:
    parser.add_argument("--no-code", action="store_true", help="refuse cases that hold Python or a .pt2")


def one_case(parser: ArgumentParser) -> None:
    parser.add_argument("case", type=Path, metavar="CASE")
    no_code(parser)


def failing_case(parser: ArgumentParser) -> None:
    one_case(parser)
    backends(parser, "the target that uses this backend")
    targets(parser, "in place of the case's own")
    environment(parser)


def model(parser: ArgumentParser, writes_a_case: bool = True, on: str = "") -> None:
    add = parser.add_argument
    targets(parser, on or "the backend, unless MODEL is a script that calls one", required=bool(on))
    parser.add_argument("--no-code", action="store_true", help="refuse MODEL, which may be code")
    inputs = "NAME=FILE (.npy, .pb), NAME=float32[n,3], an .npz, Polygraphy's .json, or a folder of .npz or test data"
    add("--input", dest="inputs", action="append", metavar="SPEC", help=inputs)
    outputs = "the right outputs for those inputs: [NAME=]FILE (.npy, .pb), an .npz, or what Polygraphy saved"
    add("--expect", action="append", type=Path, metavar="SPEC", help=outputs)
    add("--runner", metavar="NAME", help="of several in those outputs, the one to trust; a part of its name is enough")
    add("--dim", action="append", type=_size, metavar="NAME=SIZE", help="a named size of inputs, or its MIN,OPT,MAX")
    switch(parser, "--train", "build a torch model in training mode")
    add("--world-size", type=count, metavar="N", help="the number of ranks of an rpc or dist model")
    if writes_a_case:
        add("--title", help="one line that says what goes wrong")
        add("--source", metavar="URL", help="the report")
    oracle(parser)
    add("--atol", type=amount, metavar="X", help="absolute tolerance of floats (default: by dtype and size)")
    add("--rtol", type=amount, metavar="X", help="relative tolerance of floats (default: by dtype)")
    add("--timeout", type=seconds, metavar="SECONDS", help="for one target (default: by backend)")
    environment(parser)


def environment(parser: ArgumentParser, memory: str = "half of the machine's") -> None:
    add = parser.add_argument_group("where it runs").add_argument
    add("--with", dest="pins", action="append", metavar="PKG==V", help="use this release or .whl, installed separately")
    add("--python", metavar="EXE", help="run the backends in this interpreter")
    add("--device", choices=["cpu", "cuda"], help="default: the CPU, where an engine is built and not run")
    add("--memory", type=int, metavar="MB", help=f"a job's memory limit (default: {memory})")
    add("--jobs-per-gpu", type=int, metavar="N", help="most jobs running at once on a GPU (default: 2)")
    asks = "a terminal asks before a large download, and elsewhere there is none"
    add("--max-download", type=int, metavar="MB", help=f"a limit for all that the command installs (default: {asks})")


def jobs(parser: ArgumentParser, what: str) -> None:
    parser.add_argument("-n", dest="jobs", type=_jobs, metavar="N", help=f"{what} at once, or 'auto'")


def isolate(parser: ArgumentParser, what: str) -> None:
    switch(parser, "--isolate", f"a process for each of {what}, as stored cases have")


def json(parser: ArgumentParser) -> None:
    parser.add_argument("--json", type=Path, metavar="FILE", help="write the result as JSON")


def reports(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("-v", "--verbose", action="store_true", help="explain every result")
    for name, what in _FORMATS.items():
        add(f"--{name}", dest="reports", const=name, action=_Report, type=Path, metavar="FILE", help=f"write {what}")
    gate = "an earlier result file (repeat for shards): fail only on what newly fails or is no longer run"
    add("--baseline", type=Path, action="append", metavar="FILE", help=gate)


def output(parser: ArgumentParser, what: str, required: bool = True) -> None:
    parser.add_argument("-o", "--output", type=Path, required=required, metavar=what, help="where to write")
    switch(parser, "--force", "replace files that exist")


def oracle(parser: ArgumentParser) -> None:
    parser.add_argument("--oracle", metavar="BACKEND", help="take the golden from this backend alone")


def budget(parser: ArgumentParser, what: str) -> None:
    parser.add_argument("--budget", type=amount, metavar="SECONDS", help=what)


def since(parser: ArgumentParser) -> None:
    parser.add_argument("--since", type=_version, metavar="VERSION", help="leave out older releases")
