"""Speed and memory, each beside its peer in the same run. Name the parts to run, or none for all."""

import argparse
import compileall
import os
import platform
import re
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple

import numpy as np
import onnx

from harness.case.discover import corpus_folder, locate
from harness.case.types import Step
from harness.environments.pins import Pins
from harness.execute.executor import Executor
from harness.format.load import load_case
from harness.models.onnx.protos import proto_of

BIN = Path(sys.executable).parent
ENVIRON = os.environ | {"ORT_DISABLE_TELEMETRY": "1", "PYTHONDONTWRITEBYTECODE": ""}
# Runs the command, and then says how much memory the host alone took at its peak.
MEASURED = """
import sys
from harness.cli import main
code = main(sys.argv[1:])
print(open("/proc/self/status").read().partition("VmHWM:")[2].split()[0])
sys.exit(code)
"""
CASE = """title: case {n}
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[2] x) => (float[2] y) <float k = {{{n}.0}}> {{ t = Add (x, k) y = Relu (t) }}
inputs: {{x: [0, 1]}}
expect: {{y: [{n}, {m}]}}
backends: [onnxruntime]
"""


class Timing(NamedTuple):
    seconds: float
    cpu: float
    """User and system time of the whole process tree."""
    said: str


@dataclass(frozen=True)
class Plan:
    checkouts: list[Path]
    rounds: int
    model: Path | None

    def repro(self, *words: object, program: Sequence[object] = (BIN / "repro",)) -> list[list[object]]:
        """The command, for each checkout."""
        return [["env", f"PYTHONPATH={checkout}", *program, *words] for checkout in self.checkouts]

    def show(self, title: str, figures: Sequence[str]) -> None:
        print(title)
        for checkout, figure in zip(self.checkouts, figures, strict=True):
            print(f"  {checkout}: {figure}", flush=True)


def timed(*command: object, allowed: Sequence[int] = (0,)) -> Timing:
    def cpu() -> float:
        return float(sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]))

    started, used = time.perf_counter(), cpu()
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, env=ENVIRON)
    if done.returncode not in allowed:
        raise SystemExit(f"{command} failed:\n{done.stdout[-2000:]}{done.stderr[-2000:]}")
    return Timing(time.perf_counter() - started, cpu() - used, done.stdout)


def in_turns(*commands: Sequence[object], rounds: int) -> list[Sequence[Timing]]:
    """Each command's timings, after one round to warm up."""
    return list(zip(*[[timed(*command) for command in commands] for _ in range(rounds + 1)][1:], strict=True))


def median(timings: Sequence[Timing]) -> float:
    return statistics.median(timing.seconds for timing in timings)


def spent(timings: Sequence[Timing]) -> str:
    return f"{median(timings):.2f} s ({statistics.median(timing.cpu for timing in timings):.2f} s of CPU)"


def beside(own: Sequence[Timing], peer: Sequence[Timing], as_speed: bool = False) -> str:
    power, unit = (-1, "times as fast") if as_speed else (1, "times its time")
    ratios = sorted((mine.seconds / theirs.seconds) ** power for mine, theirs in zip(own, peer, strict=True))
    spread = f"rounds from {ratios[0]:.2f} to {ratios[-1]:.2f}"
    return f"{spent(own)}, {(median(own) / median(peer)) ** power:.2f} {unit}, {spread}"


def write_cases(count: int) -> Path:
    folder = Path(f"cases-{count}")
    folder.mkdir(exist_ok=True)
    for n in range(count):
        (folder / f"{n}.yaml").write_text(CASE.format(n=n, m=n + 1))
    return folder


def polygraphy_with(pin: str) -> list[object]:
    """The peer's command, in an environment without torch, which it would spend seconds importing."""
    with Executor() as executor:
        needs = ("polygraphy==0.53.6", "onnx", "onnx-graphsurgeon", f"ml_dtypes=={version('ml_dtypes')}")
        environment = executor.environment(Step("onnxruntime"), Pins((pin,), needs))
    assert environment
    return [environment.executable, environment.folder / "bin" / "polygraphy"]


def small(plan: Plan) -> None:
    folder = write_cases(2000)
    onnx.save(proto_of(load_case(locate(folder / "1.yaml")).model), "small.onnx")
    polygraphy = [*polygraphy_with(f"onnxruntime=={version('onnxruntime')}"), "run", "small.onnx", "--onnxrt"]
    peer, *ours = in_turns(polygraphy, *plan.repro("run", folder / "1.yaml"), rounds=3 * plan.rounds)
    plan.show(f"one small case; polygraphy run takes {spent(peer)}", [beside(own, peer) for own in ours])
    many = [timed(*command) for command in plan.repro("run", folder, "--json", "results.json")]
    rates = [f"{spent([each])}, {median(peer) * 2000 / each.seconds:.1f} times its rate" for each in many]
    plan.show("2,000 small cases, serial, each isolated, with --json", rates)


def scale(plan: Plan) -> None:
    figures = []
    for command in plan.repro("run", program=[sys.executable, "-c", MEASURED]):
        (few, _, _), (many, _, said) = (timed(*command, write_cases(count)) for count in (1000, 10_000))
        memory = int(said.split()[-1]) / 1000
        figures.append(f"{many:.1f} s and {few:.1f} s, {many / few:.1f} times; host memory {memory:.0f} MB")
    plan.show("10,000 cases, against 1,000", figures)


def node(plan: Plan) -> None:
    theirs = [sys.executable, Path(__file__).with_name("node_suite.py"), "--peer-only"]
    suites = plan.repro("run", "--suite", "onnx-node", "--on", "onnxruntime", "-n", 2)
    rounds = []
    for _ in range(plan.rounds):
        with tempfile.TemporaryDirectory() as caches:
            ours = [["env", f"REPRO_CACHE_DIR={caches}/{number}", *suite] for number, suite in enumerate(suites)]
            rounds.append([timed(*theirs), *(timed(*command, allowed=(0, 1)) for command in ours * 2)])
    peer, *columns = zip(*rounds, strict=True)
    for title, timings in [("building the tests", columns[: len(suites)]), ("cached", columns[len(suites) :])]:
        tallies = [{each.said.splitlines()[-1].partition(" in ")[0] for each in own} for own in timings]
        figures = [f"{beside(own, peer)}; {' OR '.join(tally)}" for own, tally in zip(timings, tallies, strict=True)]
        plan.show(f"the node suite, {title}; onnx.backend.test takes {spent(peer)}", figures)


def large(plan: Plan) -> None:
    rows = 250_000
    text = '<ir_version: 8, opset_import: ["" : 13]> g (int64[1] i) => (float[1,1000] y) { y = Gather (w, i) }'
    proto = onnx.parser.parse_model(text)
    proto.graph.initializer.append(onnx.numpy_helper.from_array(np.ones((rows, 1000), np.float32), "w"))
    case = "title: large\nmodel: {file: large.onnx}\ninputs: {i: [7]}\nexpect: {y: {fill: 1}}\nbackends: onnxruntime\n"
    Path("large.yaml").write_text(case)
    for external in (False, True):
        onnx.save(proto, "large.onnx", save_as_external_data=external)
        commands = plan.repro("run", "large.yaml", program=[sys.executable, "-c", MEASURED])
        peaks = [int(timed(*command).said.split()[-1]) * 1024 for command in commands]
        figures = [f"{peak / (rows * 4000):.2f} times the model" for peak in peaks]
        plan.show(f"host memory for 1 GB of weights, {'external data' if external else 'one file'}", figures)


def reduce(plan: Plan) -> None:
    """Both use onnxruntime 1.20.1. Polygraphy gets layerwise goldens."""
    if (model := plan.model) is None:
        from buried import bury

        from harness.case import golden

        case = golden.ready(load_case(locate(next(corpus_folder().rglob("pad-avgpool-fusion.yaml")))))
        onnx.save(proto_of(bury(case, 0).model), model := Path("buried.onnx").absolute())
    pin = "onnxruntime==1.20.1"
    polygraphy = polygraphy_with(pin)
    inputs, layers = ["--load-inputs", "inputs.json"], ["--load-outputs", "layers.json"]
    saved = ["--save-inputs", "inputs.json", "--save-outputs", "layers.json"]
    timed(*polygraphy, "run", model, "--onnxrt", "--onnx-outputs", "mark", "all", *saved)
    timed(*polygraphy, "data", "merge", "inputs.json", "layers.json", "-o", "inputs.json")
    check = [*polygraphy, "run", "polygraphy_debug.onnx", "--onnxrt", *inputs, *layers, "--atol", 1e-5, "--rtol", 1e-4]
    theirs = [*polygraphy, "debug", "reduce", model, "-o", "theirs.onnx", "--mode=bisect", *inputs, "--check", *check]
    timed(*plan.repro("new", model, "--on", "onnxruntime", "-o", "big.yaml")[-1])  # the oldest's, which all can read
    commands = plan.repro("reduce", "big.yaml", "-o", "ours.yaml", "--force", "--with", pin)
    peer, *ours = in_turns(theirs, *commands, rounds=plan.rounds)
    left = [re.findall(r"reduced \d+ nodes to (\d+)", own[-1].said)[0] for own in ours]
    figures = [f"{beside(own, peer, True)}; {nodes} nodes left" for own, nodes in zip(ours, left, strict=True)]
    plan.show(f"reduce; polygraphy takes {spent(peer)} and leaves {len(onnx.load('theirs.onnx').graph.node)}", figures)


def processor() -> str:
    info = Path("/proc/cpuinfo")
    named = re.search(r"model name\s*: (.*)", info.read_text()) if info.exists() else None
    return f"{named[1] if named else platform.machine()}, {os.cpu_count()} cores, load {os.getloadavg()[0]:.1f}"


def main() -> None:
    def path(text: str) -> Path:
        return Path(text).resolve()

    parts = {part.__name__: part for part in (small, scale, node, large, reduce)}
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("parts", nargs="*", metavar="PART", help=", ".join(parts))
    add("--rounds", type=int, default=5, metavar="N", help="of node and reduce; one small case has three times as many")
    add("--before", type=path, metavar="CHECKOUT", help="measure this older code too, in turns with the same peer")
    add("--model", type=path, help="for reduce: fails on onnxruntime 1.20.1")
    arguments = parser.parse_args()
    if arguments.rounds < 1 or set(arguments.parts) - set(parts):
        parser.error(f"--rounds must be 1 or more, and the parts are {', '.join(parts)}")
    if arguments.before and not (arguments.before / "harness").is_dir():  # or the installed code would stand in for it
        parser.error(f"--before: {arguments.before} is not a checkout")
    plan = Plan([path(__file__).parent.parent, *filter(None, [arguments.before])], arguments.rounds, arguments.model)
    print(processor(), flush=True)
    for checkout in plan.checkouts:
        compileall.compile_dir(checkout / "harness", quiet=1)
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        for name in arguments.parts or parts:
            parts[name](plan)


if __name__ == "__main__":
    main()
