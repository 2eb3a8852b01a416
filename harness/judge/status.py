"""The verdict on a whole run."""

from collections.abc import Iterable, Sequence

from harness.judge.result import NOT_JUDGED, Result

OK, FAILED, INVALID, NOTHING_JUDGED = 0, 1, 2, 5
EVERY = "all"
"""In place of a required backend's name."""
NO_WHEEL = "has no wheel for"
NOT_ON_THIS_PROCESSOR = "on this processor"
"""In the note of a case that needs instructions which the processor lacks. No install would make it run."""
KEPT_ON_CPU = "the case is cpu_only"
"""In the note of a result whose engine no machine would have run, so that no requirement can ask for it."""


def of_cases(invalid: object, failed: object, judged: object = True) -> int:
    """For a command that goes through many cases. Each argument says whether there was any such."""
    return INVALID if invalid else FAILED if failed else OK if judged else NOTHING_JUDGED


def unmet_requirements(results: Sequence[Result], required: Iterable[str], device: str | None = None) -> list[str]:
    """Why each required backend did not run in full."""
    from harness import catalog  # slow to import, and a report otherwise does without

    problems = []
    for backend in required:
        if backend == EVERY:
            skipped = (result.note for result in results if result.outcome == "skipped")
            notes = (note for note in skipped if NO_WHEEL not in note and NOT_ON_THIS_PROCESSOR not in note)
            problems += [f"every backend is required, but one was skipped: {note}" for note in dict.fromkeys(notes)]
            continue
        own = [result for result in results if backend in result.backends and KEPT_ON_CPU not in result.note]
        partial = [result for result in own if result.outcome in ("skipped", "built")]
        judged = [result for result in own if result.outcome not in NOT_JUDGED]
        if partial:
            first = partial[0]
            problems.append(
                f"{backend} is required, but {len(partial)} of its {len(own)} results are {first.outcome}: {first.note}"
            )
        elif not judged:
            problems.append(f"{backend} is required, but nothing was judged on it")
        elif device == "cuda" and catalog.backend(backend).gpu != "never" and all(r.device != "cuda" for r in judged):
            problems.append(f"{backend} is required, but it never used the GPU")
    return problems


def exit_status(results: Sequence[Result], problems: Sequence[str] = ()) -> int:
    if any(result.invalid for result in results):
        return INVALID
    if problems or any(result.fails for result in results):
        return FAILED
    return NOTHING_JUDGED if all(result.outcome in NOT_JUDGED for result in results) else OK
