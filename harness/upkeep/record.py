"""repro record"""

from dataclasses import replace
from pathlib import Path

from harness.case import golden
from harness.case.discover import discover
from harness.case.types import Case, Model, Step, Target
from harness.console import Console
from harness.errors import HarnessError, UsageError
from harness.execute import oracles
from harness.execute.executor import Executor
from harness.files import write_atomically
from harness.format.load import load_case, load_file
from harness.format.unexpect import without_expect
from harness.importing import golden_search
from harness.judge import status
from harness.judge.compare import compare_outputs
from harness.results import Report


def record(executor: Executor, path: Path, oracle: Step | None, force: bool, allow_code: bool) -> Report:
    if oracle and (pins := executor.settings.pins).asked and not pins.at(oracle, Target.of(oracle), Model("")).asked:
        executor.console.note(f"{oracle.name} does not use {pins.as_given[0]}, so its installed release answers")
    if path.is_dir():
        if force:
            raise UsageError("--force replaces a golden that is not stale, and so takes one case, not a folder")
        return Report(exit_status=_record_folder(executor, path, oracle, allow_code))
    case = load_file(path, allow_code)
    if case.needs_golden:
        _record(executor, case, oracle, force, [])
        return Report()
    if not (case.oracles and force):
        how = "pass --force" if case.oracles else "remove its `expect`"
        raise UsageError(f"{case.path} says what it expects; {how} to record a golden instead")
    before, planned = [call.expect for call in golden.with_tensors(case).calls], without_expect(case)
    _record(executor, planned.case, oracle, force, before)
    write_atomically(case.path, planned.again().data)
    executor.console.say(f"took `expect` out of {case.path}")
    return Report()


def record_if_lacking(executor: Executor, case: Case, oracle: Step | None) -> None:
    """A stale golden of a model that lies elsewhere is left, since to renew it is to accept that model's change."""
    is_followed = (case.model.home or case.model.module) and case.location.golden.exists()
    if case.needs_golden and not (is_followed or case.has_live_golden) and _fitting(case) is None:
        _record(executor, case, oracle, False, [])


def _record_folder(executor: Executor, folder: Path, oracle: Step | None, allow_code: bool) -> int:
    """One case that cannot be recorded never stops the others."""
    locations, code, due = discover([folder]), status.OK, 0
    if not locations:
        raise UsageError(f"{folder} holds no cases")
    for location in locations:
        try:
            case = load_case(location, allow_code)
            if case.needs_golden and not case.has_live_golden and _fitting(case) is None:
                due += 1
                executor.console.say(f"{case.path}:")
                _record(executor, case, oracle, False, [])
        except HarnessError as error:
            executor.console.note(str(error))
            code = max(code, status.INVALID if isinstance(error, UsageError) else status.FAILED)
    if not due and code == status.OK:
        executor.console.say(f"no golden under {folder} is missing or stale")
    return code


def _fitting(case: Case) -> golden.Golden | None:
    """None if it is missing, stale or damaged: renewing it is then what was asked."""
    try:
        return golden.read_for(case)
    except golden.NewerGolden:
        raise
    except HarnessError:
        return None


def _record(executor: Executor, case: Case, oracle: Step | None, force: bool, before: oracles.Outputs) -> None:
    answers = golden_search.answers(executor, case, oracle)
    settled = oracles.settle(case, answers, chosen=oracle is not None)
    golden_search.announce(answers, settled, executor.console.say)
    new, old, path = oracles.golden_from(case, settled), _fitting(case), case.location.golden
    if old:  # it may hold weights that no seed decides, which are never used
        weights = {name: old.weights[name] for name in new.weights if name in old.weights}
        if golden.encode(replace(old, weights=weights, parts=new.parts)) == golden.encode(new):
            executor.console.say(f"{path} is unchanged")
            return
        if not force:
            raise HarnessError(
                f"{path} is not stale, and the new golden differs; find out why, then pass --force to replace it"
            )
    _say_what_moves(executor.console, case, new, before)
    write_atomically(path, golden.encode(new))
    executor.console.say(f"wrote {path}")


def _say_what_moves(console: Console, case: Case, new: golden.Golden, before: oracles.Outputs) -> None:
    """A golden is no text, so a review of the commit cannot show this."""
    try:
        old = golden.read(case.location.golden)
        before = before or old.outputs
        if old.origin:
            console.say(f"it replaces the outputs of {old.origin}")
    except HarnessError:
        pass
    if len(before) == len(new.outputs):
        pairs = zip(before, new.outputs, strict=True)
        moved = [each for was, now in pairs for each in compare_outputs(was or {}, now or {}, case.tolerance)]
        if moved:
            console.say(f"against the old golden, {moved[0].message.splitlines()[0]}")
        else:
            console.say("the outputs are the old golden's, within the tolerance")
