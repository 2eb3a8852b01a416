"""repro hunt"""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from harness.cli import numbers, shared
from harness.hunt.folder import STATE
from harness.hunt.run import BUDGET_SECONDS, MEMORY_MB, hunt
from harness.report import terminal


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("paths", nargs="*", type=Path, metavar="PATH", help="the cases to vary (default: the corpus)")
    add("--on", action="append", required=True, metavar="TARGET", help="a backend or a chain (a+b); may be repeated")
    add("-o", "--output", type=Path, required=True, metavar="DIR", help="where to write, and to go on from")
    add("-k", default="", metavar="EXPR", help="vary only the cases that match by id, target or tag, as in pytest")
    default = f"default: {BUDGET_SECONDS}, or no limit with --variants"
    add("--budget", type=numbers.seconds, metavar="SECONDS", help=f"stop after so long ({default})")
    add("--variants", type=numbers.count, metavar="N", help="stop after so many for each target")
    add("--seed", type=int, default=0, metavar="N", help="the same seed gives the same variants (default: 0)")
    add("--shard", metavar="I/N", help="only this part of the variants, counted from 1")
    add("--no-bisect", action="store_true", help="with --with: install no later release to look for a fix")
    shared.add_jobs(parser, "variants")
    shared.add_no_code(parser)
    shared.add_isolate(parser, "the variants")
    shared.add_environment(parser, MEMORY_MB)
    shared.add_json(parser)


def other_files(arguments: Namespace) -> list[Path]:
    return [arguments.output / STATE]


def execute(arguments: Namespace) -> int:
    with shared.executor(arguments) as executor:
        result = hunt(
            executor,
            arguments.on,
            arguments.output,
            paths=arguments.paths,
            keywords=arguments.k,
            budget=arguments.budget,
            variants=arguments.variants,
            seed=arguments.seed,
            shard=arguments.shard,
            jobs=arguments.n,
            bisect=not arguments.no_bisect,
            allow_code=not arguments.no_code,
            say=terminal.say,
            progress=terminal.status,
        )
    terminal.say(f"\n{result}\nThe same command goes on from here, and keeps what {arguments.output} holds.")
    shared.write_json(arguments, result.as_json())
    return result.exit_status
