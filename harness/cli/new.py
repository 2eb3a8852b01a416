"""repro new"""

import re
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from harness.case import limits
from harness.case.discover import locate
from harness.case.types import Case
from harness.cli import shared, thresholds
from harness.errors import UsageError
from harness.execute import oracles
from harness.execute.executor import Executor
from harness.files import refuse_to_overwrite, write_atomically
from harness.format.load import load_case
from harness.format.targets import parse_target
from harness.format.write import write_case
from harness.importing import golden_search
from harness.importing.draft import drafts
from harness.importing.saved import Wanted
from harness.importing.template import template
from harness.judge import status
from harness.models.kinds import SETTINGS
from harness.report import terminal

MODEL_HELP = ".onnx, .onnxtxt, .pt2, .py, package.module:name, or a folder with test_data_set_N or Polygraphy's files"


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("model", nargs="?", type=Path, metavar="MODEL", help=f"{MODEL_HELP}; left out: a template")
    add_model_flags(parser)
    parser.add_argument("--follow", action="store_true", help="refer to the model where it lives, and make no copy")
    shared.add_output(parser, "CASE")
    shared.add_environment(parser)


def add_model_flags(parser: ArgumentParser, writes_a_case: bool = True) -> None:
    add = parser.add_argument
    add("--on", action="append", required=True, metavar="TARGET", help="the backend: a, a+b, or YAML")
    inputs = "NAME=FILE (.npy, .pb), NAME=float32[2,3], an .npz, Polygraphy's .json, or a test_data_set folder"
    add("--input", "--inputs", dest="inputs", action="append", default=[], metavar="SPEC", help=inputs)
    add("--expect", type=Path, metavar="FILE", help="the golden: outputs that Polygraphy saved for those inputs")
    add("--runner", metavar="NAME", help="of several in those outputs, the one to trust; a part of its name is enough")
    add("--dim", action="append", default=[], metavar="NAME=SIZE", help="a symbolic size of generated inputs")
    add("--train", action="store_true", help="build a torch model in training mode")
    add("--world-size", type=int, choices=range(1, limits.WORLD_SIZE + 1), metavar="N", help="of an rpc or dist model")
    if writes_a_case:
        add("--title", help="one line that says what goes wrong")
        add("--source", metavar="URL", help="the report")
    else:
        parser.set_defaults(title=None, source=None)
    shared.add_oracle(parser)
    thresholds.add_thresholds(parser)


def drafts_of(executor: Executor, arguments: Namespace, follow: bool = False) -> Iterator[Case]:
    sizes = {}
    for text in arguments.dim:
        found = re.fullmatch(r"(.+)=(\d+)", text)
        if not found:
            raise UsageError(f"--dim {text}: expected NAME=SIZE")
        sizes[found[1]] = int(found[2])
    settings = {key: getattr(arguments, key) for key in SETTINGS if getattr(arguments, key)}
    if arguments.expect and arguments.oracle:
        raise UsageError("--expect and --oracle each give the golden; choose one")
    tolerance, targets = thresholds.tolerance(arguments), list(map(parse_target, arguments.on))
    wanted = Wanted(arguments.expect, arguments.runner, bool(arguments.oracle), tolerance, terminal.say)
    for case in drafts(executor, arguments.model, targets, arguments.inputs, sizes, settings, wanted, follow):
        shared.refuse_unused(executor, case, case.targets)
        title = " ".join((arguments.title or case.title).split())
        case = thresholds.with_thresholds(case, arguments)
        yield replace(case, title=title, sources=(arguments.source,) if arguments.source else ())


def execute(arguments: Namespace) -> int:
    path = shared.case_output(arguments)
    refuse_to_overwrite(path, force=arguments.force)
    if arguments.model is None:
        if arguments.follow or arguments.expect:
            raise UsageError(f"{'--follow' if arguments.follow else '--expect'} needs a MODEL")
        targets = list(map(parse_target, arguments.on))
        write_atomically(path, template(targets, path, thresholds.tolerance(arguments), arguments.timeout))
        case = load_case(locate(path))
    else:
        with shared.executor(arguments) as executor:
            oracle, made = shared.oracle(arguments), drafts_of(executor, arguments, arguments.follow)
            case, answers = golden_search.first_runnable(executor, made, oracle)
        versions = {} if case.origin else {"test_data_set": ""}
        if answers:
            settled = oracles.settle(case, answers, chosen=oracle is not None)
            case, versions = (
                oracles.with_answer(case, settled[0]),
                golden_search.announce(answers, settled, terminal.say),
            )
        write_case(case, path, versions, arguments.force, arguments.follow)
    terminal.say(f"wrote {path}; now run it: {shared.next_command('run', path, case, arguments)}")
    return status.OK
