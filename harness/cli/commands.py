"""Each command: who needs it, what it does, and its flags."""

from argparse import ArgumentParser
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from harness.cli import flags
from harness.cli.flags import switch
from harness.session import BUDGET_SECONDS

Configure = Callable[[ArgumentParser], None]
MODELS, REPROS, CORPUS = "checking a model", "adding a repro", "keeping the corpus"


@dataclass(frozen=True)
class Command:
    group: str
    summary: str
    module: str
    """The one that does its work."""
    configure: Configure
    runs_jobs: bool
    """It nearly always needs a worker in the host's own environment, which can start while the host imports."""


COMMANDS: dict[str, Command] = {}


def _command(group: str, summary: str, module: str, runs_jobs: bool = False) -> Callable[[Configure], None]:
    def register(configure: Configure) -> None:
        COMMANDS[configure.__name__.strip("_")] = Command(group, summary, f"harness.{module}", configure, runs_jobs)

    return register


@_command(MODELS, "say whether a model is right on a release, and which known bugs touch it", "audit.command", True)
def _audit(parser: ArgumentParser) -> None:
    parser.add_argument("model", nargs="+", type=Path, metavar="MODEL", help=flags.MODEL_HELP)
    flags.model(parser, writes_a_case=False)
    switch(parser, "--all", "also list the known bugs that use the model's operators and did not show")
    parser.add_argument("--cases", type=Path, action="append", metavar="PATH", help="your own bugs, beside the corpus")
    switch(parser, "--no-install", "do not install a bug's fixing release to try the model on it")
    flags.budget(parser, f"for finding the nodes that cause a failure (default: {BUDGET_SECONDS})")
    flags.isolate(parser, "the parts that are tried")
    flags.json(parser)


@_command(MODELS, "say what an upgrade, another backend or quantizing changes for a model", "compare.command", True)
def _compare(parser: ArgumentParser) -> None:
    from harness.compare.command import BUDGET_SECONDS, LIMITS

    add = parser.add_argument
    add("model", nargs="+", type=Path, metavar="MODEL", help=flags.MODEL_HELP.removeprefix("a script; "))
    add("--to", action="append", type=Path, metavar="MODEL", help="another form of each model, such as a quantized one")
    flags.model(parser, writes_a_case=False, on="the base, then each other side; NAME==VERSION pins one alone")
    switch(parser, "--layers", "rank the nodes by the error or the time that each adds")
    switch(parser, "--all", "also list the known bugs that one side may have and that did not show")
    switch(parser, "--no-install", "do not install a bug's fixing release to try the model on it")
    flags.budget(parser, f"for measuring one row's costs, after five rounds (default: {BUDGET_SECONDS})")
    flags.json(parser)
    add("--markdown", type=Path, metavar="FILE", help="write a summary for a pull request")
    add("--html", type=Path, metavar="FILE", help="write a page that draws it")
    add = parser.add_argument_group("what counts as worse").add_argument
    usual = ", ".join(f"{kind}={ratio}" for kind, ratio in LIMITS.items())
    add("--limit", action="append", type=flags.limit, metavar="COST=RATIO", help=f"default: {usual}")
    add("--min-cosine", type=float, metavar="X", help="the least mean cosine of each output's vectors to the base's")
    add("--min-snr", type=float, metavar="DB", help="the least signal-to-noise ratio of each output")
    add("--min-top1", type=float, metavar="X", help="the least share of rows whose best class is the base's")
    add("--min-top5", type=float, metavar="X", help="the least share that have the base's among their best five")


@_command(MODELS, "turn a failing model into a small, proven case, or finish a hand-written one", "triage", True)
def _triage(parser: ArgumentParser) -> None:
    parser.add_argument("model", type=Path, metavar="MODEL", help=f"{flags.MODEL_HELP}; or a case to finish")
    flags.model(parser)
    flags.output(parser, "DIR", required=False)
    parser.add_argument("--name", help="of the files written (default: the model's)")
    flags.budget(parser, f"for the reduction, which then keeps the smallest so far (default: {BUDGET_SECONDS})")
    slower = "if the outputs are right, follow what is slower or larger than on this release"
    parser.add_argument("--than", metavar="RELEASE", help=f"{slower}: VERSION, or PKG==VERSION in a chain")
    flags.since(parser)
    switch(parser, "--no-bisect", "install no other release, and so prove nothing")
    flags.isolate(parser, "the reduction's candidates")
    flags.json(parser)


@_command(MODELS, "make a case from a model file, or from a template", "importing.new", True)
def _new(parser: ArgumentParser) -> None:
    parser.add_argument("model", nargs="?", type=Path, metavar="MODEL", help=f"{flags.MODEL_HELP}; or none: a template")
    flags.model(parser)
    switch(parser, "--follow", "refer to the model where it lives, and make no copy")
    flags.output(parser, "CASE")


@_command(MODELS, "run cases on their backends", "runs.run", True)
def _run(parser: ArgumentParser) -> None:
    add = parser.add_argument
    flags.cases(parser)
    flags.jobs(parser, "cases")
    flags.targets(parser, "in place of each case's own")
    suites = "ONNX's operator tests, or real torch architectures, in place of cases/; needs --on"
    add("--suite", choices=["onnx-node", "architectures"], help=suites)
    must = "fail unless it ran in full; `all`: fail if anything is skipped that has a wheel here"
    add("--require", action="append", metavar="BACKEND", help=must)
    add("--repeat", type=flags.count, metavar="N", help="run each target N times; differing outcomes are flaky")
    switch(parser, "--costs", "also measure each case's `cost`, which installs the release that it names")
    flags.isolate(parser, "a suite's tests")
    add("--shuffle", type=int, metavar="SEED", help="run the cases in a random order")
    flags.reports(parser)
    flags.environment(parser)


@_command(MODELS, "show which backends work here", "upkeep.doctor")
def _doctor(parser: ArgumentParser) -> None:
    flags.backends(parser, "only this backend")
    flags.json(parser)
    flags.environment(parser)


@_command(REPROS, "write a case's golden from the oracles", "upkeep.record", True)
def _record(parser: ArgumentParser) -> None:
    parser.add_argument("case", type=Path, metavar="PATH", help="a case, or a folder for each that lacks a good golden")
    flags.no_code(parser)
    flags.oracle(parser)
    parser.add_argument("--with", dest="pins", action="append", metavar="PKG==V", help="the release of --oracle")
    parser.add_argument("--python", metavar="EXE", help="run a Python model in this interpreter")
    switch(parser, "--force", "replace a golden that is not stale")


@_command(REPROS, "shrink a failing case's model", "triage", True)
def _reduce(parser: ArgumentParser) -> None:
    flags.failing_case(parser)
    flags.output(parser, "CASE")
    flags.budget(parser, "then keep the smallest so far")
    flags.oracle(parser)
    flags.isolate(parser, "the candidates")
    flags.json(parser)


@_command(REPROS, "name the passes, stage or step that a failure comes from", "triage", True)
def _blame(parser: ArgumentParser) -> None:
    flags.failing_case(parser)
    flags.json(parser)


@_command(REPROS, "write each bug's wrong answer or message into its symptom", "releases.tighten", True)
def _tighten(parser: ArgumentParser) -> None:
    flags.cases(parser)
    flags.environment(parser)


@_command(REPROS, "find the releases, or the commit, where a bug came and went", "releases.bisecting")
def _bisect(parser: ArgumentParser) -> None:
    flags.one_case(parser)
    parser.add_argument("--bug", type=int, metavar="INDEX", help="which of the case's bugs, from 0 (default: 0)")
    switch(parser, "--all", "run every release")
    flags.since(parser)
    switch(parser, "--write", "put the range in the case file")
    flags.json(parser)
    add = parser.add_argument_group("down to the commit").add_argument
    add("--git", type=Path, metavar="REPO", help="a clone of the bug's package, which is only read")
    add("--good", metavar="REV", help="passes; newer than --bad to find a fix (default: the green release's tag)")
    add("--bad", metavar="REV", help="shows the bug (default: the red release's tag)")
    how = "run in a fresh checkout with a fresh virtual environment active; it installs the package or leaves a wheel"
    add("--build", metavar="COMMAND", help=f"{how} (default: pip install .)")
    flags.environment(parser)


@_command(REPROS, "show each bug red and green on real releases", "releases.proving")
def _prove(parser: ArgumentParser) -> None:
    flags.cases(parser)
    switch(parser, "--missing", "only bugs whose stored proof is missing or stale")
    switch(parser, "--no-write", "do not store the proofs")
    room = "keep the pinned environments within this, by taking bugs release by release and removing old ones"
    parser.add_argument("--disk-budget", type=flags.count, metavar="MB", help=room)
    by = "what decides a case's shard: its id, or the release that it is red on, so that shards install less"
    parser.add_argument("--shard-by", choices=["id", "release"], help=by)
    flags.json(parser)
    flags.environment(parser)


@_command(REPROS, "write a failing case as a standalone script, a report or ONNX test data", "export.command", True)
def _export(parser: ArgumentParser) -> None:
    flags.failing_case(parser)
    flags.output(parser, "SCRIPT", required=False)
    parser.add_argument("--markdown", type=Path, metavar="FILE", help="write a report to paste upstream")
    parser.add_argument("--test-data", type=Path, metavar="DIR", help="write model.onnx and test_data_set_N folders")


@_command(REPROS, "validate cases, goldens and proofs without running any case's code", "upkeep.check")
def _check(parser: ArgumentParser) -> None:
    flags.cases(parser)
    switch(parser, "--strict", "fail on warnings too, a missing proof among them")
    flags.json(parser)


@_command(CORPUS, "list cases, their targets and their proofs", "upkeep.listing")
def _list(parser: ArgumentParser) -> None:
    flags.cases(parser)
    parser.add_argument("-v", "--verbose", action="store_true", help="show titles too")
    form = parser.add_mutually_exclusive_group()
    switch(form, "--summary", "counts by backend, kind and proof, as Markdown")
    form.add_argument("--html", type=Path, metavar="FILE", help="write a self-contained page to search the cases in")
    flags.json(parser)


@_command(CORPUS, "merge result files, compare them with a baseline, and render them", "runs.merge")
def _report(parser: ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE", help="what `repro run --json` wrote")
    nights = "the files are several nights': report on the last, and say since when each result fails and which flip"
    switch(parser, "--history", nights)
    flags.reports(parser)


@_command(CORPUS, "after an upgrade, write `fixed` for the bugs that a run no longer shows", "releases.accepting")
def _accept(parser: ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", type=Path, metavar="RESULTS.json", help="from `repro run --json`")
    switch(parser, "--dry-run", "show what would change, and write nothing")
    flags.no_code(parser)
    flags.json(parser)
    flags.environment(parser)


@_command(CORPUS, "find new bugs near the known ones", "hunt.run", True)
def _hunt(parser: ArgumentParser) -> None:
    from harness.hunt.run import BUDGET_SECONDS, MEMORY_MB

    add = parser.add_argument
    add("paths", nargs="*", type=Path, metavar="PATH", help="the cases to vary (default: the corpus)")
    flags.targets(parser, "each backend to try", required=True)
    add("-o", "--output", type=Path, required=True, metavar="DIR", help="where to write, and to go on from")
    flags.keywords(parser, "vary only the cases that match by id, target or tag, as in pytest")
    limit = f"stop after so long (default: {BUDGET_SECONDS}, or no limit with --variants)"
    add("--budget", type=flags.seconds, metavar="SECONDS", help=limit)
    add("--variants", type=flags.count, metavar="N", help="stop after so many for each target")
    add("--seed", type=int, metavar="N", help="the same seed gives the same variants (default: 0)")
    add("--shard", metavar="I/N", help="only this part of the variants, counted from 1")
    switch(parser, "--no-bisect", "with --with: install no later release to look for a fix")
    add("--than", metavar="RELEASE", help="look for what is slower than on this release, in place of wrong answers")
    flags.jobs(parser, "variants")
    flags.no_code(parser)
    flags.isolate(parser, "the variants")
    flags.json(parser)
    flags.environment(parser, str(MEMORY_MB))


@_command(CORPUS, "list or prune the pinned environments", "upkeep.envs")
def _envs(parser: ArgumentParser) -> None:
    switch(parser, "--prune", "remove those not in use, and interrupted installs")
    parser.add_argument("--older-than", type=flags.amount, metavar="DAYS", help="with --prune: only if unused so long")


@_command(CORPUS, "print the case format's JSON Schema, for editors", "format.keys")
def _schema(parser: ArgumentParser) -> None:
    pass
