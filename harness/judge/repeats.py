"""The verdict on a target that was run several times."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from harness.judge.result import OUTCOMES, Result


def combine(results: Sequence[Result]) -> Result:
    """One result, with the details of the worst. It is `flaky` if the outcomes differ."""
    if len(results) == 1:
        return results[0]
    counts = Counter(result.outcome for result in results)
    repeats = {outcome: counts[outcome] for outcome in OUTCOMES if outcome in counts}
    # A `fixed` run says to close the bug, which is bad advice while another run shows it.
    worst = min(results, key=lambda result: (result.outcome == "fixed", list(OUTCOMES).index(result.outcome)))
    whole = replace(worst, repeats=repeats, seconds=round(sum(result.seconds for result in results), 4))
    if len(repeats) == 1:
        return whole
    note = f"flaky in {len(results)} runs: {whole.counts}"
    return replace(whole, outcome="flaky", note="\n".join(filter(None, [note, worst.note])))
