"""repro new"""

from pathlib import Path

from harness.case.discover import locate
from harness.errors import UsageError
from harness.execute import commands, oracles
from harness.execute.executor import Executor
from harness.files import write_atomically
from harness.format.load import load_case
from harness.format.write import refuse_as_output, write_case
from harness.importing import golden_search
from harness.importing.draws import why_nothing_shows
from harness.importing.request import ModelRequest
from harness.importing.scripts import expanded
from harness.importing.sizes import about_sizes
from harness.importing.template import template
from harness.results import Report


def new(executor: Executor, request: ModelRequest, path: Path, force: bool, follow: bool) -> Report:
    refuse_as_output(path, force)
    if not request.on:
        return _from_a_script(executor, request, path, force, follow)
    say, oracle = executor.console.say, request.oracle
    if request.model is None:
        if follow or "expect" in request.options:
            raise UsageError(f"{'--follow' if follow else '--expect'} needs a MODEL")
        write_atomically(path, template(request.targets, path, request.tolerance, request.timeout))
        case = load_case(locate(path))
    else:
        case, answers = golden_search.first_runnable(executor, request.drafts(executor, follow), oracle)
        versions = {} if case.origin else {"test_data_set": ""}
        if answers:
            if blank := golden_search.blank_in(case, answers):
                say(f"warning: {why_nothing_shows(blank)}")
            settled = oracles.settle(case, answers, chosen=oracle is not None)
            case, versions = oracles.with_answer(case, settled[0]), golden_search.announce(answers, settled, say)
        write_case(case, path, versions, force, follow)
        if sizes := about_sizes(case):
            say(sizes)
    say(f"wrote {path}; now run it: {commands.on_case('run', path, case, executor.settings)}")
    if request.model is None:
        say(f"once it shows your bug, finish it: {commands.on_case('triage', path, case, executor.settings)}")
    return Report()


def _from_a_script(executor: Executor, script: ModelRequest, path: Path, force: bool, follow: bool) -> Report:
    """The second thing that it hands over goes to `NAME-2.yaml`, and so on."""
    if follow:
        raise UsageError("--follow goes with --on; a script's model is lifted out of it")
    requests = expanded(executor, script)
    paths = [path, *(path.with_stem(f"{path.stem}-{number}") for number in range(2, len(requests) + 1))]
    for each in paths:
        refuse_as_output(each, force)
    for request, each in zip(requests, paths, strict=True):
        assert request.captured
        for line in request.captured.remarks:
            executor.console.say(line)
        new(executor, request, each, force, follow)
    return Report()
