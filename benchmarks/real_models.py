"""Triage of real and large models: the nodes that are left, and the memory that it takes. It needs Linux.

Name the parts to run, or none for all. Models are downloaded or generated in a temporary folder.
"""

import argparse
import contextlib
import functools
import json
import os
import subprocess
import sys
import tempfile
import time
import urllib.request
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import onnx
from onnx import helper, numpy_helper

HUB = os.environ.get("HF_ENDPOINT", "https://huggingface.co")
OLD = ["--on", "onnxruntime", "--with", "onnxruntime==1.20.1"]
MB = 10**6
# Runs the command, and then says how much memory the host alone took at its peak.
MEASURED = """
import sys
from harness.cli import main
code = main(sys.argv[1:])
print(open("/proc/self/status").read().partition("VmHWM:")[2].split()[0])
sys.exit(code)
"""


@dataclass(frozen=True)
class Used:
    host: int
    worker: int
    """The peak resident size, in bytes, of the largest process below the host."""
    cpu_seconds: float


def repro(*words: object) -> Used:
    before, worker = os.times(), 0
    with tempfile.TemporaryFile("w+") as log:
        host = subprocess.Popen([sys.executable, "-c", MEASURED, *map(str, words)], stdout=log, stderr=log)
        while host.poll() is None:
            worker = max([worker, *map(peak_of, below(host.pid))])
            time.sleep(0.05)
        log.seek(0)
        said = log.read()
    if host.returncode:
        raise SystemExit(f"repro {words} failed:\n{said[-2000:]}")
    return Used(int(said.split()[-1]) * 1024, worker, sum(os.times()[2:4]) - sum(before[2:4]))


def below(pid: int) -> list[int]:
    found = [pid]
    for each in found:
        with contextlib.suppress(OSError):
            found += map(int, Path(f"/proc/{each}/task/{each}/children").read_text().split())
    return found[1:]


def peak_of(pid: int) -> int:
    try:
        return int(Path(f"/proc/{pid}/status").read_text().partition("VmHWM:")[2].split()[0]) * 1024
    except (OSError, IndexError):  # it has ended
        return 0


def download(repository: str, file: str) -> Path:
    return Path(urllib.request.urlretrieve(f"{HUB}/{repository}/resolve/main/{file}", Path(file).name)[0])


def add_the_bug(proto: onnx.ModelProto, edge: str, rank: int) -> None:
    """Pass an edge through a Pad and an AveragePool, which onnxruntime 1.20 fuses wrongly."""
    graph, pads = proto.graph, [0, 0, *[1] * (rank - 2)] * 2
    place = next(index for index, node in enumerate(graph.node) if edge in node.output)
    graph.node[place].output[0] = "unpadded"
    graph.initializer.append(numpy_helper.from_array(np.array(pads), "added_pads"))
    graph.node.insert(place + 1, helper.make_node("Pad", ["unpadded", "added_pads"], ["padded"]))
    graph.node.insert(place + 2, helper.make_node("AveragePool", ["padded"], [edge], kernel_shape=[3] * (rank - 2)))


def layers(name: str, count: int, width: int, rows: int, is_external: bool = False) -> Path:
    """MatMul and Tanh over and over, with the bug after the eighth."""
    body = " ".join(f"m{n} = MatMul (x{n}, w{n}) x{n + 1} = Tanh (m{n})" for n in range(count))
    kind = f"float[1,{rows},{width}]"
    proto = onnx.parser.parse_model(
        f'<ir_version: 8, opset_import: ["" : 17]> g ({kind} x0) => ({kind} x{count}) {{ {body} }}'
    )
    random = np.random.default_rng(0)
    for number in range(count):
        values = random.standard_normal((width, width), np.float32) / np.float32(width**0.5)
        tensor = numpy_helper.from_array(values, f"w{number}")
        if is_external:
            onnx.external_data_helper.set_external_data(tensor, f"{name}.data")
            onnx.external_data_helper.save_external_data(tensor, ".")
            tensor.ClearField("raw_data")
        proto.graph.initializer.append(tensor)
    add_the_bug(proto, "x8", 3)
    (path := Path(f"{name}.onnx")).write_bytes(proto.SerializeToString())
    return path


def show(what: str, size: int, used: Used) -> None:
    extra = used.host - idle()
    print(
        f"{what}, {size / MB:,.0f} MB: host {used.host / MB:.0f} MB, {extra / size:.2f} times the model beyond idle; "
        f"largest worker {used.worker / MB:,.0f} MB; {used.cpu_seconds:.0f} CPU seconds"
    )
    if (result := Path("result.json")).exists():
        found = defaultdict(str, json.loads(result.read_text()))
        print("  {nodes_before:,} nodes to {nodes_after} in {trials} trials".format_map(found), found["stopped"] or "")
        result.unlink()


def triage(model: Path, *words: object) -> Used:
    return repro("triage", model, *words, "--no-bisect", "-o", "out", "--force", "--json", "result.json")


@functools.cache
def idle() -> int:
    """The host's peak for a model of one node."""
    text = '<ir_version: 8, opset_import: ["" : 17]> g (float[2] x) => (float[2] y) { y = Neg (x) }'
    Path("idle.onnxtxt").write_text(text)
    peak = repro("new", "idle.onnxtxt", "--on", "onnxruntime", "-o", "idle.yaml").host
    print(f"idle host: {peak / MB:.0f} MB")
    return peak


def piper() -> None:
    model = download("rhasspy/piper-voices", "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx")
    phonemes, scales = np.array([[1, 20, 0, 59, 0, 24, 0, 27, 0, 2]]), np.array([0, 1, 0], np.float32)
    np.savez("piper.npz", input=phonemes, input_lengths=np.array([10]), scales=scales)
    show("piper on tract", model.stat().st_size, triage(model, "--on", "tract", "--input", "piper.npz"))


def minilm() -> None:
    proto = onnx.load(model := download("Xenova/all-MiniLM-L6-v2", "onnx/model.onnx"))
    add_the_bug(proto, [node for node in proto.graph.node if node.op_type == "Erf"][3].output[0], 3)
    onnx.save(proto, model)
    show("MiniLM with a bug added", model.stat().st_size, triage(model, *OLD, "--budget", 3600))


def activations() -> None:
    """Its edges hold four times as much as its weights."""
    model = layers("wide", count=24, width=1024, rows=2048)
    show("a model with large edges", model.stat().st_size, triage(model, *OLD, "--budget", 3600))


def huge() -> None:
    model = layers("huge", count=34, width=4096, rows=4, is_external=True)
    size = Path("huge.data").stat().st_size
    show("triage past 2 GB", size, triage(model, *OLD, "--budget", 3600))
    show("new past 2 GB", size, repro("new", model, "--on", "onnxruntime", "-o", "huge.yaml"))
    Path("huge.data").unlink()
    show("reduce past 2 GB", size, repro("reduce", "huge.yaml", *OLD, "-o", "small.yaml", "--json", "result.json"))


def main() -> None:
    parts = {part.__name__: part for part in (piper, minilm, activations, huge)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(parts))
    names = parser.parse_args().parts or parts
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        for name in names:
            parts[name]()


if __name__ == "__main__":
    main()
