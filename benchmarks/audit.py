"""Bury each of the corpus's ONNX bugs in a graph of 200 nodes or more, and audit it on its red release.

The audit gets the model, its inputs, and the case's target, tolerance and timeout. It does not get the right answer.
"""

import argparse
import random
from collections import Counter
from dataclasses import replace
from typing import Any

import numpy as np
import onnx
from buried import bury

from harness.audit.auditor import Auditor
from harness.audit.whole import Subject
from harness.case import dtypes, golden, proofs
from harness.case.types import ANSWER_KINDS, Call, Case, Tolerance
from harness.environments.pins import Pins
from harness.execute.executor import Executor, Settings
from harness.execute.trials import run_trial
from harness.known.bugs import Known, corpus
from harness.known.identify import identify
from harness.models.onnx import protos
from harness.session import BUDGET_SECONDS

_TRUNK: dict[str, Any] = {
    "Add": np.add,
    "Sub": np.subtract,
    "Max": np.maximum,
    "Tanh": np.tanh,
    "Sigmoid": lambda x: 1 / (1 + np.exp(-x)),
}
_TARGETS = {"found": 0.95, "named rightly": 0.9}
_BUGS_PER_EXECUTOR = 25  # each release keeps a process until its executor closes


def with_right_answer(buried: Case, case: Case) -> Case:
    """From the case's own golden, so that no oracle decides which bugs count."""
    values, graph = {"trunk": buried.calls[0].inputs["trunk"]}, protos.proto_of(buried.model).graph
    for node in graph.node:
        if node.op_type in _TRUNK and all(name in values for name in node.input):
            values[node.output[0]] = _TRUNK[node.op_type](*(values[name] for name in node.input))
    own = [dtypes.widen((case.calls[0].expect or {})[name]).ravel() for name in case.model.signature.outputs]
    with np.errstate(all="ignore"):
        answer = np.concatenate([values[graph.node[-1].input[0]], *(each.astype(np.float32) for each in own)])
    return replace(buried, calls=(Call(buried.calls[0].inputs, {graph.output[0].name: answer}),))


def showing(executor: Executor, known: Known, pins: Pins, seed: int) -> Case | str:
    """The buried model, or why the bug does not count."""
    case = known.ready
    own = [each for each in run_trial(executor, case, known.target, pins).failures if known.fits(each)]
    call = case.calls[own[0].call or 0] if own else None
    if call is None:
        return "not red here"
    if call.raises:
        return "has no right answer"
    if not all(isinstance(value, np.ndarray) and value.dtype != object for value in (call.expect or {}).values()):
        return "cannot be buried"
    with np.errstate(all="ignore"):  # a buried graph's output is float32
        wrong = [(each.answer[each.outputs[0]], each.golden[each.outputs[0]]) for each in own if each.kind == "value"]
        if len(wrong) == len(own) and all(
            a.dtype == np.float64 and (np.float32(a) == np.float32(b)).all() for a, b in wrong
        ):
            return "cannot be buried"
    case = replace(case, calls=(call,), example=0, targets=(known.target,), bugs=())
    case = replace(case, tolerance=Tolerance(case.tolerance.rtol, case.tolerance.atol))
    buried = with_right_answer(bury(case, seed), case)
    try:
        onnx.checker.check_model(protos.proto_of(buried.model))
    except onnx.checker.ValidationError:
        return "cannot be buried"
    failures = run_trial(executor, buried, known.target, pins).failures
    if not any(known.fits(each) or (known.is_wrong_answer and each.kind in ANSWER_KINDS) for each in failures):
        return "does not show once buried"
    return replace(buried, calls=(Call(buried.calls[0].inputs),))


def measure(executor: Executor, bugs: list[Known], known: Known, red: str, arguments: argparse.Namespace) -> list[str]:
    pins, installs = Pins.of(known.bug, red), not arguments.no_install
    buried = showing(executor, known, pins, arguments.seed)
    if isinstance(buried, str):
        print(f"{known.case.id}: {buried}", flush=True)
        return [buried]
    audit = Auditor(executor, bugs, pins, budget=BUDGET_SECONDS, installs=installs).diagnose(
        Subject.of(executor, [buried], None).on(known.target, pins)
    )
    own = set(known.operators.names)
    there = [hit for hit in audit.confirmed if own & {name.split(" > ")[0] for name in hit.nodes}]
    others = [hit.known.case.id for hit in audit.confirmed if hit.known.case.id != known.case.id]
    marks = {
        "shows": True,
        "judged wrong": audit.verdict == "wrong",
        "judged right": audit.verdict in ("right", "rounding"),
        "found": audit.verdict == "wrong" and bool(there),
        "named rightly": bool(there) and not others,
        "with another bug confirmed": bool(others),
        "with something unexplained too": bool(there) and not audit.is_explained,
    }
    # The same part, as if nobody had met its bug. Cases that cite one report are one bug.
    part = next((hit.part for hit in there), None) or next((each.part for each in audit.unexplained), None)
    rest = [each for each in audit.applicable if each.case is not known.case]
    rest = [each for each in rest if not set(each.case.sources) & set(known.case.sources)]
    taken_for = identify(part, rest, installs).known if part else None
    marks |= {"tried as unknown": bool(part), "as unknown, taken for another": bool(taken_for)}
    word = "named rightly" if marks["named rightly"] else f"MISSED ({audit.verdict})"
    notes = [
        *(f"confirmed {other}" for other in others),
        *(f"unexplained {each.nodes[:8]}: {each.part.trial.summary[:100]!r}" for each in audit.unexplained),
        *(f"ruled out: {why}" for each in audit.unexplained if (why := each.identity.ruled_out.get(known))),
        *filter(None, [audit.unfinished, audit.reason and repr(audit.reason[:150])]),
        *([f"as unknown, taken for {taken_for.case.id}"] if taken_for else []),
    ]
    print(f"{known.case.id} on {red}: {'; '.join([word, *notes])}", flush=True)
    return [name for name, holds in marks.items() if holds]


def buried_bugs(arguments: argparse.Namespace) -> None:
    bugs = corpus()
    chosen = [known for known in bugs if known.case.model.kind == "onnx"]
    chosen = [known for known in chosen if not arguments.k or any(word in known.case.id for word in arguments.k)]
    chosen = [known for known in chosen if not set(arguments.without) & set(known.target.names)]
    random.Random(arguments.seed).shuffle(chosen)
    shard, shards = map(int, arguments.shard.split("/"))
    work, counts = [], Counter[str]()
    for known in chosen[: arguments.count][shard - 1 :: shards]:
        proof = proofs.current(golden.with_golden(known.case))[known.case.bugs.index(known.bug)]
        assert proof, f"{known.case.id} has no proof"
        work.append((known, proof["red"]))
    work.sort(key=lambda each: (each[0].bug.package, each[1]))
    for start in range(0, len(work), _BUGS_PER_EXECUTOR):
        with Executor(Settings(shared=True)) as executor:
            for known, red in work[start : start + _BUGS_PER_EXECUTOR]:
                counts.update(measure(executor, bugs, known, red, arguments))
    print(f"\n{len(work)} bugs, seed {arguments.seed}")
    for name, count in counts.most_common():
        print(f"{count:5} {name}")
    for name in ("found", "named rightly"):
        print(f"{name}: {counts[name]} of {counts['shows']}, {counts[name] / max(counts['shows'], 1):.1%}")
    if counts["judged right"] or any(counts[name] < share * counts["shows"] for name, share in _TARGETS.items()):
        raise SystemExit("a faulty model was called right, or a target was missed")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0, help="of the sample and the graphs")
    parser.add_argument("--count", type=int, help="a sample of this many bugs (default: all)")
    parser.add_argument("--shard", default="1/1", metavar="I/N")
    parser.add_argument("-k", action="append", default=[], metavar="TEXT", help="only cases with this in their id")
    parser.add_argument("--without", action="append", default=[], metavar="BACKEND", help="leave its bugs out")
    parser.add_argument("--no-install", action="store_true", help="as in `repro audit`")
    buried_bugs(parser.parse_args())


if __name__ == "__main__":
    main()
