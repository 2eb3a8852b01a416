"""A run as the data of the HTML report."""

from collections import Counter
from typing import Any

from harness import __version__
from harness.judge.result import Result
from harness.report import meanings
from harness.report.baseline import KINDS, releases
from harness.report.bundle import bundle, source
from harness.report.history import History
from harness.report.history_text import tell
from harness.report.run import backend_of, key_of, ran_on_gpu
from harness.report.strip import strip
from harness.report.summary import Summary, gist
from harness.text import without_colour

# A table's cell does not repeat these: its outcome says as much.
_EVIDENT = ("failing", "invalid", "failing since")
# `fixed` is an outcome too, and the text after "failing since" has its own "since".
_LABELS = {"fixed": "fixed since the baseline", "failing since": "history:"}


def render(summary: Summary) -> str:
    return bundle("report", ["nights", "result", "verdict", "attention", "matrix"], summary.headline, _data(summary))


class _Entries:
    """The run's results, and then those of earlier runs that a list names. Lists refer to them by position."""

    def __init__(self, results: list[Result]) -> None:
        self.all: list[dict[str, Any]] = []
        self.models: dict[str, int] = {}  # the targets of a case share one
        self._places: dict[int | tuple[str, str], int] = {}
        self._copies: Counter[tuple[str, str]] = Counter()
        for result in results:
            self._add(result)

    def _add(self, result: Result, gone: str = "") -> None:
        key = key_of(result)
        self._places[id(result)] = self._places[key] = len(self.all)
        more = {name: value for name, value in {"gone": gone, "copy": self._copies[key]}.items() if value}
        self.all.append(_entry(result) | more | {"model": self.models.setdefault(result.model, len(self.models))})
        self._copies[key] += 1

    def listing(self, title: str, items: list[tuple[Result, str]], whence: str) -> dict[str, Any]:
        """Each result is marked as being in the list."""
        places = []
        for result, text in items:
            if key_of(result) not in self._places:
                self._add(result, gone=whence)
            place = self._places.get(id(result), self._places[key_of(result)])
            if text != result.label or title not in _EVIDENT:
                self.all[place].setdefault("marks", []).append((title, text))
            places.append((place, text))
        return {"title": title, "items": places}

    def add_history(self, history: History) -> dict[str, Any]:
        told = tell(history)
        lists = [
            self.listing(title, items, "when last run") | {"ifEmpty": told.if_empty(title)}
            for title, items in told.lists.items()
        ]
        for entry in self.all:
            if track := history.tracks.get((entry["case"], entry["target"])):
                entry["nights"] = track.outcomes
        return {"lists": lists, "nights": told.nights, "caveats": told.caveats}


def _data(summary: Summary) -> dict[str, Any]:
    run, entries = summary.run, _Entries(summary.run.results)
    return {
        "ok": summary.status == 0,
        "gpu": summary.gpu,
        "onGpu": summary.on_gpu,
        "about": [run.when, run.platform, f"repro-harness {__version__}"],
        "baseline": summary.comparison and summary.comparison.name,
        "problems": summary.problems,
        "remarks": summary.remarks,
        "versions": list(releases(run.results).items()),
        "outcomes": meanings.OF_OUTCOMES,
        "marks": {
            title: {
                "label": _LABELS.get(title, title),
                "tone": tone,
                "meaning": meaning,
                "fails": KINDS.get(title),
                "inTable": title not in _EVIDENT,
            }
            for title, (tone, meaning) in meanings.OF_LISTS.items()
        },
        "sections": [entries.listing(title, items, "in the baseline") for title, items in summary.lists.items()],
        "history": summary.history and entries.add_history(summary.history),
        "results": entries.all,
        "models": list(entries.models),
    }


def _entry(result: Result) -> dict[str, Any]:
    same = ("outcome", "label", "title", "note", "seconds", "rerun", "picture")
    entry = {name: getattr(result, name) for name in same} | {
        "backend": backend_of(result),
        "onGpu": ran_on_gpu(result),
        "gist": gist(result),
        "ownFault": result.invalid or (result.outcome == "error" and bool(result.path) and result.path in result.note),
        "runs": len(result.repeats) == 1 and f"repeated: {result.counts}",
        "failure": result.failure and result.failure | {"message": without_colour(result.failure["message"])},
        "log": without_colour(result.log),
        "versions": list(result.versions.items()),
        "sources": list(map(source, result.sources)),
        "bugs": [
            {"package": bug["package"], "status": bug["status"], "strip": strip(bug, result)} for bug in result.bugs
        ],
    }
    return {"case": result.case, "target": result.target} | {name: value for name, value in entry.items() if value}
