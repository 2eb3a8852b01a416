"""JUnit XML. Whenever the exit status is not 0, the file holds a failure or an error."""

from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from harness.judge import status
from harness.judge.result import Result
from harness.report.baseline import releases
from harness.report.explain import explain
from harness.report.summary import Summary, gist
from harness.text import printable, without_colour


def render(summary: Summary) -> bytes:
    """Valid against Jenkins's junit-10.xsd, which gives a test case no properties."""
    root = Element("testsuites")
    suite = _add(root, "testsuite", name="repro-harness")
    properties = _add(suite, "properties")
    for name, value in {"verdict": summary.headline, "gpu": summary.gpu, **releases(summary.run.results)}.items():
        _add(properties, "property", name=name, value=value)
    if summary.comparison:
        _add(properties, "property", name="baseline", value=summary.comparison.name)
    changes = summary.comparison.changes if summary.comparison else []
    regressions = {id(change.result): f"{change.kind}: {change.step}" for change in changes if change.fails}
    for result in summary.run.results:
        _add_result(suite, result, regressions.get(id(result)))
    for gone in (change.result for change in changes if change.after is None):
        case = _add(suite, "testcase", classname=gone.case, name=gone.target, time="0")
        _add(case, "failure", type="no longer run", message=regressions[id(gone)])
    unjudged = ["nothing was judged"] if summary.status == status.NOTHING_JUDGED else []
    for number, problem in enumerate(summary.problems + unjudged, 1):
        case = _add(suite, "testcase", classname="run", name=f"problem {number}", time="0")
        _add(case, "error", problem, type="problem", message=problem)
    if summary.remarks:
        _add(suite, "system-out", "\n".join(summary.remarks))
    tags = {"tests": "testcase", "failures": "testcase/failure", "errors": "testcase/error"}
    totals = {name: str(len(suite.findall(tag))) for name, tag in tags.items()}
    totals["time"] = f"{sum(result.seconds for result in summary.run.results):.3f}"
    root.attrib.update(totals)
    suite.attrib.update(totals, skipped=str(len(suite.findall("testcase/skipped"))))
    ElementTree.indent(root)
    return ('<?xml version="1.0" encoding="utf-8"?>\n' + ElementTree.tostring(root, "unicode") + "\n").encode()


def _add_result(suite: Element, result: Result, regression: str | None) -> None:
    case = _add(suite, "testcase", classname=result.case, name=result.target, time=f"{result.seconds:.3f}")
    if result.outcome != "passed" or regression:
        # JUnit has no word for a known bug or an engine that was only built, and neither is a pass.
        tag = "error" if result.outcome == "error" else "failure" if result.fails or regression else "skipped"
        text = "\n".join(filter(None, [result.title, explain(result)]))
        message = ": ".join(filter(None, [regression or result.label, gist(result)]))
        _add(case, tag, text, type=result.outcome, message=message)
    if result.log:
        _add(case, "system-out", without_colour(result.log))


def _add(parent: Element, tag: str, text: str = "", /, **attributes: str) -> Element:
    element = SubElement(parent, tag, {name: printable(value) for name, value in attributes.items()})
    element.text = printable(text) or None
    return element
