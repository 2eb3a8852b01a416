"""Over several nights: since when each result has been failing, and which ones flip."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import dropwhile, groupby, pairwise
from typing import Any

from harness.judge.result import NOT_JUDGED, OUTCOMES, Result
from harness.report.baseline import Moves, changed_releases, moves_as_json
from harness.report.nights import Night
from harness.report.run import key_of


@dataclass(frozen=True)
class Streak:
    """The failures that a result's history ends with. Nights are counted from 0."""

    failed: list[int]
    last_good: int | None
    releases: Moves | None
    """Those of its own that changed since `last_good`. None if that cannot be told."""


@dataclass(frozen=True)
class Track:
    """One target of one case."""

    results: list[Result | None]
    """For each night."""

    @cached_property
    def _ran(self) -> dict[int, Result]:
        return {n: r for n, r in enumerate(self.results) if r and r.outcome not in ("skipped", "unsupported")}

    @property
    def latest(self) -> Result:
        return next(filter(None, reversed(self.results)))

    @property
    def outcomes(self) -> list[str | None]:
        return [result.outcome if result else None for result in self.results]

    @cached_property
    def streak(self) -> Streak | None:
        """A night on which it did not run neither ends a streak nor starts one."""
        ran = self._ran
        good = max((night for night, result in ran.items() if not result.fails), default=None)
        failed = [night for night in ran if good is None or night > good]
        # A failed install on the night before must not be taken for the start of a wrong answer.
        failed = list(dropwhile(lambda night: ran[night].outcome == "error", failed)) or failed
        if not failed:
            return None
        if good is None or not ran[good].versions.keys() & ran[failed[0]].versions.keys():
            return Streak(failed, good, None)
        return Streak(failed, good, changed_releases([ran[good]], [ran[failed[0]]]))

    @cached_property
    def flips(self) -> list[tuple[Result, Result]]:
        """Its changes of outcome, if it ever came back to one. A GPU that comes and goes is no flip."""
        judged = [result for result in self._ran.values() if result.outcome not in NOT_JUDGED]
        changes = []
        for device in sorted({result.device for result in judged}):
            own = [result for result in judged if result.device == device]
            stretches = [outcome for outcome, _ in groupby(result.outcome for result in own)]
            if len(set(stretches)) < len(stretches):
                changes += [(before, after) for before, after in pairwise(own) if before.outcome != after.outcome]
        return changes

    @property
    def flips_on_same_releases(self) -> int:
        return sum(before.versions == after.versions for before, after in self.flips)

    @property
    def flaky_nights(self) -> int:
        return self.outcomes.count("flaky")


@dataclass(frozen=True)
class History:
    nights: Sequence[Night]

    @cached_property
    def tracks(self) -> dict[tuple[str, str], Track]:
        found: dict[tuple[str, str], list[Result | None]] = defaultdict(lambda: [None] * len(self.nights))
        for index, night in enumerate(self.nights):
            # Of a result that a night repeats, the worst is kept.
            for result in sorted(night.run.results, key=lambda result: -list(OUTCOMES).index(result.outcome)):
                found[key_of(result)][index] = result
        # A case that did not load has no target of its own, so no later result would end its streak.
        return {key: Track(own) for key, own in sorted(found.items()) if own[-1] or not Track(own).latest.invalid}

    @cached_property
    def failing(self) -> list[tuple[Track, Streak]]:
        """The newest first. One that has not run since it failed is still here."""
        streaks = [(track, track.streak) for track in self.tracks.values() if track.streak]
        return sorted(streaks, key=lambda each: -each[1].failed[0])

    @property
    def left_failing(self) -> int:
        """How many of those did not run on the last night."""
        return sum(streak.failed[-1] < len(self.nights) - 1 for _, streak in self.failing)

    @cached_property
    def flipping(self) -> list[Track]:
        found = [track for track in self.tracks.values() if track.flips or track.flaky_nights]
        return sorted(found, key=lambda track: (-track.flips_on_same_releases - track.flaky_nights, -len(track.flips)))

    @cached_property
    def releases(self) -> list[Moves]:
        """For each night, what changed since its results were last run."""
        pairs: list[list[tuple[Result, Result]]] = [[] for _ in self.nights]
        for track in self.tracks.values():
            loaded = [(night, result) for night, result in enumerate(track.results) if result and result.versions]
            for (_, before), (night, after) in pairwise(loaded):
                if before.versions != after.versions:
                    pairs[night].append((before, after))
        return [changed_releases([pair[0] for pair in own], [pair[1] for pair in own]) for own in pairs]

    def as_json(self) -> dict[str, Any]:
        times = [night.started.isoformat() for night in self.nights]

        def entry(track: Track, **more: Any) -> dict[str, Any]:
            return {"case": track.latest.case, "target": track.latest.target, **more, "outcomes": track.outcomes}

        return {
            "nights": [
                {
                    "started": time,
                    "files": night.run.files,
                    "versions": moves_as_json(moves),
                    "problems": night.run.problems,
                }
                for time, night, moves in zip(times, self.nights, self.releases, strict=True)
            ],
            "failing": [
                entry(
                    track,
                    since=times[streak.failed[0]],
                    last_failed=times[streak.failed[-1]],
                    last_good=None if streak.last_good is None else times[streak.last_good],
                    versions=None if streak.releases is None else moves_as_json(streak.releases),
                )
                for track, streak in self.failing
            ],
            "flipping": [
                entry(
                    track,
                    flips=len(track.flips),
                    flips_on_same_releases=track.flips_on_same_releases,
                    flaky_nights=track.flaky_nights,
                )
                for track in self.flipping
            ],
        }
