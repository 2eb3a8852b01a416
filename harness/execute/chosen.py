"""The cases and targets that a command's paths and flags select."""

import contextlib
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from harness.case.discover import corpus_folder, discover
from harness.case.keywords import compile_keywords
from harness.case.types import Case, Location, Target
from harness.console import Console
from harness.errors import HarnessError, UsageError
from harness.execute import options, reach
from harness.execute.executor import Settings
from harness.format.load import load_case


class Chosen:
    def __init__(
        self,
        console: Console,
        allow_code: bool,
        paths: Sequence[Path],
        corpus: bool = False,
        keywords: str = "",
        backends: Sequence[str] = (),
        shard: str | None = None,
        on: Sequence[str] = (),
    ) -> None:
        self.console, self.paths, self.corpus, self.keywords = console, paths, corpus, keywords
        self.selection, self.allow_code = options.selection(backends, on, shard, allow_code), allow_code
        self._matches = compile_keywords(keywords)
        self.invalid: list[HarnessError] = []

    def locations(self) -> list[Location]:
        paths = [*self.paths, *([corpus_folder()] if self.corpus else [])]
        if not paths and not Path("cases").is_dir():
            raise UsageError("there is no cases/ folder here; give a path, or --corpus for the cases in the package")
        return discover(paths or [Path("cases")])

    def targets(self, case: Case) -> list[Target]:
        return self.selection.matching(case, self._matches)

    def refuse_unused(self, settings: Settings, on_releases: bool = False, more: Iterable[Case] = ()) -> None:
        """Cases are read only until each pin has been met. `more` are those of a suite."""

        def cases() -> Iterator[Case]:
            yield from more
            for location in self.locations() if self.paths or self.corpus or not more else ():
                with contextlib.suppress(HarnessError):  # the command reports it
                    yield load_case(location, self.allow_code)

        reach.refuse_unused(settings, ((case, self.targets(case)) for case in cases()), self.console.note, on_releases)

    def __iter__(self) -> Iterator[tuple[Case, list[Target]]]:
        """An invalid case is reported and counted, and never stops the others."""
        for location in self.locations():
            if self.selection.holds(location.id):
                try:
                    case = load_case(location, self.allow_code)
                except HarnessError as error:
                    self.invalid.append(error)
                    self.console.note(str(error))
                    continue
                if targets := self.targets(case):
                    yield case, targets
