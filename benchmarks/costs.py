"""How often `compare` is wrong about a time, and how long it takes, beside a loop of `timeit` and `polygraphy run`.

Name the parts to run, or none for all. `quiet` and `upgrade` need a machine that does nothing else.
"""

import argparse
import contextlib
import itertools
import os
import random
import re
import shlex
import statistics
import subprocess
import sys
import tempfile
import time
import urllib.request
from collections.abc import Callable, Iterator
from importlib.metadata import version
from pathlib import Path

import numpy as np
import onnx
from onnx import helper, numpy_helper
from real_models import HUB
from speed import BIN, Timing, beside, in_turns, polygraphy_with, timed

from harness import Session
from harness.backend_kit.cores import cores

LAYERS, WIDTH = 10, 256
OLD, INSTALLED = "1.20.1", version("onnxruntime")
TIMEIT = """
import sys, timeit, numpy, onnxruntime
session, x = onnxruntime.InferenceSession(sys.argv[1]), numpy.ones((64, 256), "f")
print(min(timeit.repeat(lambda: session.run(None, {"x": x}), number=20, repeat=5)))
"""


def write_layers(count: int) -> Path:
    """Each layer changes nothing, so the time is all that differs between two such models."""
    nodes = [
        node
        for n in range(count)
        for node in (
            helper.make_node("MatMul", [f"h{n}" if n else "x", "w"], [f"m{n}"]),
            helper.make_node("Relu", [f"m{n}"], [f"h{n + 1}" if n + 1 < count else "y"]),
        )
    ]
    x, y = (helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, [64, WIDTH]) for name in "xy")
    graph = helper.make_graph(nodes, "g", [x], [y], [numpy_helper.from_array(np.eye(WIDTH, dtype="f"), "w")])
    model = helper.make_model(graph, ir_version=8, opset_imports=[helper.make_opsetid("", 17)])
    onnx.save(model, path := Path(f"layers-{count}.onnx"))
    return path


@contextlib.contextmanager
def on_busy_cores(count: int) -> Iterator[None]:
    spinners = [subprocess.Popen([sys.executable, "-c", "while True: pass"]) for _ in range(count)]
    try:
        yield
    finally:
        for spinner in spinners:
            spinner.kill()
            spinner.wait()


def rates(slowdown: float, count: int) -> None:
    base, slower = write_layers(LAYERS), write_layers(round(slowdown * LAYERS))
    with Session() as session:
        rows = [session.compare(base, to=to, on="onnxruntime").rows[0] for _ in range(count) for to in (base, slower)]
        started = time.perf_counter()
        for to in (base, slower) * 3:
            session.compare(base, to=to, on="onnxruntime")
        warm = (time.perf_counter() - started) / 6
    false, found = sum(bool(row.worse) for row in rows[::2]), sum("time" in row.worse for row in rows[1::2])
    unsure = sum(bool(row.undecided) for row in rows[::2])
    words = BIN / "repro", "compare", base, "--on", "onnxruntime", "--to"

    def whole() -> float:
        return statistics.mean(timed(*words, to, allowed=(0, 1)).seconds for to in (base, slower) * 5)

    print(f"  compare: {false} false alarms and {unsure} undecided in {count}; found {found} of {count}")
    print(f"    {whole():.2f} s for the command, and {warm:.2f} s in a session", flush=True)
    python, program = polygraphy_with(f"onnxruntime=={INSTALLED}")
    polygraphy = python, program, "run", "--onnxrt", "--sequential-runners", "--warm-up", "5", "--iters", "100"
    peers: dict[str, tuple[tuple[object, ...], Callable[[str], float]]] = {
        "timeit": ((python, "-c", TIMEIT), float),
        "polygraphy": (polygraphy, lambda said: float(re.findall(r"Average inference time: ([\d.]+)", said)[0])),
    }
    for name, (command, read) in peers.items():
        _peer(name, [[*command, model] for model in (base, base, slower)], read, slowdown, count, whole)


def _peer(
    name: str,
    commands: list[list[object]],
    read: Callable[[str], float],
    slowdown: float,
    count: int,
    time_ours: Callable[[], float],
) -> None:
    """With more and more processes a side, until it errs as seldom as we must, or would take twice as long as we do."""
    runs: list[list[Timing]] = [[] for _ in commands]
    ours = [time_ours()]
    for processes in itertools.count(1):
        for own, more in zip(runs, in_turns(*commands, rounds=count), strict=True):
            own += more
        ours.append(time_ours())
        samples = [[read(run.said) for run in own] for own in runs]
        alarms = {pick.__name__: _alarms(samples, processes, slowdown, pick) for pick in (min, statistics.median)}
        said = "; ".join(f"by {by}, {false} false alarms and {found} found" for by, (false, found) in alarms.items())
        ratio = statistics.mean(ours) / (2 * statistics.mean(run.seconds for run in runs[0]))
        print(f"  {name}, {processes} a side: {said}; we take {ratio / processes:.2f} of its time", flush=True)
        if any(not false and found >= 0.95 * count for false, found in alarms.values()):
            return
        if ratio / (processes + 1) <= 0.5:
            print(f"  {name} needs more, so we take at most {ratio / (processes + 1):.2f} of its time", flush=True)
            return


def _alarms(
    samples: list[list[float]], processes: int, slowdown: float, pick: Callable[[list[float]], float]
) -> tuple[int, int]:
    """False and true. A peer is told the slowdown, and raises the alarm halfway there. No two tries share a process."""
    base, *others = ([pick(own[at : at + processes]) for at in range(0, len(own), processes)] for own in samples)
    false, found = (sum(new > slowdown**0.5 * old for old, new in zip(base, own, strict=True)) for own in others)
    return false, found


def quiet(count: int) -> None:
    print("a quiet machine, and a slowdown of 1.3 times")
    rates(1.3, count)


def busy(count: int) -> None:
    print("every core busy, and a slowdown of 2 times")
    with on_busy_cores(cores()):
        rates(2, count)


def minilm(name: str = "model") -> str:
    return urllib.request.urlretrieve(f"{HUB}/Xenova/all-MiniLM-L6-v2/resolve/main/onnx/{name}.onnx", f"{name}.onnx")[0]


def layers(_: int) -> None:
    """One layer of the hub's int8 model loses five more bits. The others keep the errors of their own quantizing."""
    base, quantized, places = minilm(), minilm("model_quantized"), []
    with Session() as session:
        for seed in range(10):
            model = onnx.load(quantized)
            weights = {tensor.name: tensor for tensor in model.graph.initializer}
            nodes = [node for node in model.graph.node if node.op_type == "MatMulInteger" and node.input[1] in weights]
            node = random.Random(seed).choice(nodes)
            array = numpy_helper.to_array(tensor := weights[node.input[1]])
            coarse = (np.round(array / 32) * 32).clip(-127, 127).astype(array.dtype)
            tensor.CopyFrom(numpy_helper.from_array(coarse, tensor.name))
            [row] = session.compare(base, to=model, on="onnxruntime", layers=True, budget=0).rows
            places.append([layer.node for layer in row.layers].index(node.name.removesuffix("_quant")) + 1)
    print(f"the damaged layer's place in --layers: {places}")


def trace(_: int) -> None:
    """An AveragePool that 1.29.0 made slower, among 199 other nodes."""
    ops = ["Tanh", "Neg", "Sigmoid", "Abs", "Sqrt"]
    pool = "AveragePool <kernel_shape = [3,3], strides = [2,2], ceil_mode = 1, count_include_pad = 1>"
    lines = [f"e{n + 1} = {pool if n == 5 else ops[n % len(ops)]} (e{n})" for n in range(200)]
    graph = f"g (float[1,64,57,57] e0) => (float[1,64,28,28] e200) {{ {' '.join(lines)} }}"
    Path("slow.onnxtxt").write_text(f'<ir_version: 9, opset_import: ["" : 18]> {graph}')
    words = "triage", "slow.onnxtxt", "--on", "onnxruntime", "--than", OLD, "-o", "out"
    print((done := timed(BIN / "repro", *words)).said, f"in {done.seconds:.0f} s")


def upgrade(_: int) -> None:
    minilm()
    shapes = [f"{name}:[2,8]" for name in ("input_ids", "attention_mask", "token_type_ids")]
    once = [
        shlex.join(map(str, [*polygraphy_with(pin), "run", "model.onnx", "--onnxrt", "--input-shapes", *shapes]))
        for pin in (f"onnxruntime=={OLD}", f"onnxruntime=={INSTALLED}")
    ]
    ours = f"{BIN / 'repro'} compare model.onnx --on onnxruntime=={OLD} --on onnxruntime || test $? = 1"
    own, peer = in_turns(["sh", "-fc", ours], ["sh", "-fc", " && ".join(once)], rounds=5)
    print(f"MiniLM on two releases, beside one `polygraphy run` on each\n  {beside(own, peer)}")


def main() -> None:
    parts: dict[str, Callable[[int], None]] = {each.__name__: each for each in (quiet, busy, upgrade, layers, trace)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(parts))
    parser.add_argument("--count", type=int, default=100, help="comparisons of each sort")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        for name in given.parts or parts:
            parts[name](given.count)


if __name__ == "__main__":
    main()
