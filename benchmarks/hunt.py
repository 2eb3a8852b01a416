"""`repro hunt` beside NNSmith: the same CPU time, targets, judging and follow-up, and another generator."""

import argparse
import contextlib
import math
import multiprocessing
import subprocess
import tempfile
import time
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import psutil
from nnsmith_ground import PIN, NNSmithPool, generator
from speed import processor

from harness import processes
from harness.case import golden
from harness.case.discover import discover
from harness.case.types import Case, Target
from harness.environments.pins import Pins
from harness.errors import HarnessError
from harness.execute import options, oracles, reach
from harness.execute.executor import Executor, Settings
from harness.execute.trials import run_trial
from harness.format.load import load_case
from harness.hunt.examine import VALID, Examined
from harness.hunt.folder import Folder
from harness.hunt.follow import Reduced
from harness.hunt.hunter import Hunter, TargetHunt
from harness.hunt.run import MEMORY_MB
from harness.hunt.seeds import Plan, SeedPool, is_parent
from harness.hunt.variation.spaces import SPACES
from harness.known.bugs import Known
from harness.models.kinds import KINDS
from harness.releases.control import control_case
from harness.report import terminal

TARGETS = ("onnxruntime", "tract", "openvino", "onnxslim", "opencv")
CORPUS = "5763526"
"""Findings join the corpus and are then no longer new, so figures compare only against the corpus of one commit."""
ONNX = KINDS["onnx"]
_SECONDS_BETWEEN_READINGS = 1
_ORACLE_SECONDS = 10


@dataclass(frozen=True)
class Terms:
    """What both sides get."""

    targets: Sequence[str]
    pins: Sequence[str]
    seconds: float
    seed: int
    output: Path
    corpus: Path

    @property
    def cases(self) -> list[Case]:
        return [load_case(location) for location in discover([self.corpus])]

    @property
    def settings(self) -> Settings:
        return replace(options.settings(self.pins, memory=MEMORY_MB), shared=True)

    @property
    def on(self) -> list[Target]:
        return list(options.selection(on=self.targets).on.values())


class OutOfTime(Exception):
    pass


def tree_seconds() -> float:
    """User and system time of this process and all below it, living or ended.

    Parents are read first, so one that ends meanwhile is left for the next reading, and never counted twice.
    """
    total, own = 0.0, psutil.Process()
    for process in [own, *own.children(recursive=True)]:
        with contextlib.suppress(psutil.NoSuchProcess):
            total += sum(process.cpu_times()[:4])
    return total


@dataclass
class Meter:
    budget: float
    start: float = field(default_factory=tree_seconds)
    spent: float = 0
    following: float = 0
    following_since: float | None = None
    _read_at: float = 0

    def read(self) -> None:
        self.spent, self._read_at = tree_seconds() - self.start, time.monotonic()
        if self.spent > self.budget:
            raise OutOfTime

    def glance(self) -> None:
        """A reading costs as much as a variant."""
        if time.monotonic() > self._read_at + _SECONDS_BETWEEN_READINGS:
            self.read()


@dataclass(kw_only=True)
class MeteredHunter(Hunter):
    """It has one job, so all that is spent during a follow-up is that follow-up's."""

    meter: Meter
    discarded: list[tuple[SeedPool, Plan, Examined]] = field(default_factory=list)

    def _follow(self, pool: SeedPool, plan: Plan) -> Reduced:
        self.meter.following_since = start = tree_seconds()
        try:
            return super()._follow(pool, plan)
        finally:
            self.meter.following += tree_seconds() - start
            self.meter.following_since = None

    def _count(self, hunt: TargetHunt, examined: Examined, pins: Pins | None) -> None:
        super()._count(hunt, examined, pins)
        is_excused = examined.outcome != "wrong" and not (examined.trial and examined.trial.passed)
        if isinstance(hunt.pool, NNSmithPool) and examined.outcome != "unchanged" and is_excused:
            self.discarded.append((hunt.pool, hunt.plan(hunt.state.place), examined))


def race(terms: Terms, name: str, hunts: Sequence[TargetHunt]) -> tuple[list[str], MeteredHunter]:
    """The clock starts when every worker has. A cause counts if its case is written before the time is up."""
    processes.adopt_orphans()  # or their time would be lost
    causes: list[dict[str, Any]] = []
    with Executor(terms.settings) as executor, contextlib.closing(Folder(terms.output / name)) as folder:
        executor.keep_warm(len(hunts) + len(ONNX.oracles) + 2)
        versions = warm_up(executor, [hunt.pool.target for hunt in hunts])
        known, meter = [Known(case, bug) for case in terms.cases for bug in case.bugs], Meter(terms.seconds)

        def count(entry: dict[str, Any]) -> None:
            meter.read()
            causes.append(entry | {"at": meter.spent})

        hunter = MeteredHunter(executor, folder, known, hunts, 1, False, meter.glance, count, meter=meter)
        with contextlib.suppress(OutOfTime):
            hunter.run(math.inf, math.inf)
        unfinished = max(meter.start + meter.spent - (meter.following_since or math.inf), 0)
        spent = f"{meter.spent:.0f} CPU seconds, {meter.following + unfinished:.0f} of them in follow-ups"
    endings = sum((hunt.followed for hunt in hunts), Counter[str]())
    endings["unfinished"] = sum(len(hunt.state.pending) for hunt in hunts)
    lines = [f"\n{name} ({versions}): {spent}", table(hunts), f"follow-ups: {tally(endings)}"]
    lines += [f"  at {each['at']:3.0f} s  {Path(each['case']).stem}: {each['title']}" for each in causes]
    return lines, hunter


def warm_up(executor: Executor, targets: Sequence[Target]) -> str:
    """Returns the releases under test."""
    controls = [control_case(ONNX, target) for target in targets]
    reach.refuse_unused(executor.settings, [(each, each.targets) for each in controls], terminal.note)
    trials = [run_trial(executor, each, each.targets[0]) for each in controls]
    others = [run_trial(executor, controls[0], Target.of(step), None) for step in ONNX.oracles]
    if broken := next((trial for trial in trials + others if not trial.passed), None):
        raise HarnessError(f"the control model does not pass: {broken.summary}")
    versions = {name: version for trial in reversed(trials) for name, version in trial.versions.items()}
    return ", ".join(f"{name} {version}" for name, version in sorted(versions.items()))


def table(hunts: Sequence[TargetHunt]) -> str:
    def numbers(hunt: TargetHunt) -> list[int]:
        outcomes, endings = hunt.outcomes, hunt.followed
        tried = [outcomes.total(), sum(outcomes[name] for name in VALID), outcomes["refused"], outcomes["wrong"]]
        return [*tried, endings.total(), endings["known"], endings["new"]]

    rows = {hunt.pool.target.label: numbers(hunt) for hunt in hunts}
    rows["all"] = list(map(sum, zip(*rows.values(), strict=True)))
    head = ["target", "tried", "valid", "refused", "failures", "followed up", "known", "new causes"]
    return terminal.table([head, *([label, *(f"{number:,}" for number in row)] for label, row in rows.items())])


def tally(counts: Counter[str]) -> str:
    return ", ".join(f"{count} {name}" for name, count in counts.most_common() if count) or "none"


def rule_for(executor: Executor, case: Case, examined: Examined) -> str:
    """Why a model was not judged, or its failure was not counted."""
    if examined.outcome == "unspecified":
        inside = oracles.ask(
            executor, ONNX.exposing_everything(case), oracles.oracle_named(next(iter(examined.oracles)))
        )
        reason = inside.outputs and inside.outputs[0] and SPACES["onnx"].left_open(case, inside.outputs[0])
        return (
            f"failed, but a node {reason.partition(' ')[2]}" if reason else "failed, but its inner values are unknown"
        )
    if examined.outcome == "invalid":
        answers = [oracles.ask(executor, case, oracle) for oracle in ONNX.oracles]
        if refused := next((answer for answer in answers if answer.refusal is not None), None):
            return f"invalid: the oracle {refused.oracle} gives no answer"
        differ = oracles.disagreement(case, *answers)
        return "invalid: the oracles disagree" if differ else "invalid: the checker, or a witness, objects"
    excuses = {"right": "failed, but by no more than rounding", "refused": "failed, but as a missing feature"}
    return excuses.get(examined.outcome, "could not be judged")


def discards(terms: Terms, discarded: Sequence[tuple[SeedPool, Plan, Examined]]) -> list[str]:
    """Worked out after the race, so that it costs NNSmith nothing."""
    rules: dict[tuple[int, str], str] = {}
    models: dict[str, list[int]] = {}
    with Executor(terms.settings) as executor:
        for pool, plan, examined in discarded:
            if (key := (plan.number, examined.outcome)) not in rules:
                variant = pool.variant(plan)
                assert variant
                rules[key] = rule_for(executor.impatient(_ORACLE_SECONDS).screening(), variant.case, examined)
            models.setdefault(rules[key], []).append(plan.number)
    rows = [[rule, str(len(each)), str(len(set(each)))] for rule, each in sorted(models.items())]
    return [terminal.table([["discarded", "tries", "models"], *rows])]


def our_side(terms: Terms) -> list[str]:
    cases = terms.cases
    parents = [case for each in cases if each.model.kind == "onnx" and is_parent(case := golden.ready(each))]
    hunts = [TargetHunt(SeedPool(target, "onnx", parents, terms.seed)) for target in terms.on]
    return [*race(terms, "hunt", hunts)[0], f"it varied {len(parents)} of the corpus's {len(cases)} cases"]


def their_side(terms: Terms, settings: Sequence[str]) -> list[str]:
    with generator(terms.output / "nnsmith-models", settings) as models:
        # NNSmith makes few models, so with the usual lag it would pay for following up one bug many times.
        hunts = [TargetHunt(NNSmithPool(target, "onnx", (), terms.seed, models), lag=1) for target in terms.on]
        start = models.cpu_seconds()
        lines, hunter = race(terms, "nnsmith", hunts)
        (asked, made), seconds = models.counts(), models.cpu_seconds() - start
        lines.append(f"{' '.join([PIN, *settings])} made {made} of {asked} models in {seconds:.0f} CPU seconds")
        return lines + discards(terms, hunter.discarded)


def corpus_of(commit: str, folder: Path) -> Path:
    words = ["git", "archive", "--end-of-options", commit, "cases", "fixtures"]
    archive = subprocess.run(words, cwd=Path(__file__).parent.parent, capture_output=True, check=False)
    if archive.returncode:
        raise HarnessError(f"--corpus {commit}: {archive.stderr.decode(errors='replace').strip()}")
    subprocess.run(["tar", "-x"], cwd=folder, input=archive.stdout, check=True)
    return folder / "cases"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--on", action="append", metavar="TARGET", help=f"may be repeated (default: {', '.join(TARGETS)})")
    add("--with", dest="pins", action="append", default=[], metavar="PKG==V", help="use this release, on both sides")
    add("--seconds", type=float, default=200, metavar="N", help="of CPU time for each side (default: 200)")
    add("--seed", type=int, default=0, metavar="N")
    add("--corpus", default=CORPUS, metavar="COMMIT", help=f"whose cases are varied and known (default: {CORPUS})")
    add("--alone", action="store_true", help="leave out NNSmith's side")
    add("--nnsmith", action="append", default=[], metavar="KEY=VALUE", help="its own setting, like mgen.max_nodes=10")
    add("-o", "--output", type=Path, metavar="DIR", help="a new folder, to keep the cases and NNSmith's models in")
    arguments = parser.parse_args()
    if not 0 < arguments.seconds < math.inf or (arguments.output and arguments.output.exists()):
        parser.error("--seconds must be more than 0, and the folder of -o must not exist")
    print(f"{processor()}; the corpus of {arguments.corpus}", flush=True)
    with tempfile.TemporaryDirectory() as aside:
        output = (arguments.output or Path(aside)).resolve()
        try:
            corpus = corpus_of(arguments.corpus, Path(aside))
            terms = Terms(arguments.on or TARGETS, arguments.pins, arguments.seconds, arguments.seed, output, corpus)
            if others := [each.label for each in terms.on if not each.steps[0].backend.can_take("onnx")]:
                parser.error(f"--on {others[0]}: it takes no ONNX models")
            output.mkdir(parents=True, exist_ok=True)
            # A process tree each, and both at once, so that they meet the same load.
            with ProcessPoolExecutor(2, multiprocessing.get_context("spawn"), max_tasks_per_child=1) as pool:
                sides = [pool.submit(our_side, terms)]
                sides += [] if arguments.alone else [pool.submit(their_side, terms, arguments.nnsmith)]
                for side in sides:
                    print(*side.result(), sep="\n", flush=True)
        except HarnessError as error:
            raise SystemExit(str(error)) from None


if __name__ == "__main__":
    main()
