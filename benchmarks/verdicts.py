"""How often `repro audit` is right about healthy and faulty models that were made without regard to it.

    python benchmarks/healthy.py models                 # needs the `architectures` extra
    python benchmarks/verdicts.py healthy models/fifth
    python benchmarks/verdicts.py speed models/first
    python benchmarks/write_faulty.py eighth networks
    python benchmarks/verdicts.py faulty networks
    python benchmarks/verdicts.py faulty benchmarks/faulty_torch

Each `wrong` on a healthy model must then be checked without the harness, since it may be a real bug.
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path

from real_models import below, peak_of

from harness import Session
from harness.case.discover import corpus_folder
from harness.format.load import load_file
from harness.results import AuditReport

TARGETS = ["onnxruntime", "openvino", "tract", "opencv", "onnxslim", "onnxsim", "onnxscript"]
TIMED = ["minilm", "resnet50", "distilgpt2", "whisper_tiny_encoder"]
PLAIN = """
import sys
import numpy as np
import onnxruntime as ort

inputs, plain = dict(np.load(sys.argv[2])), ort.SessionOptions()
plain.graph_optimization_level = ort.GraphOptimizationLevel.ORT_DISABLE_ALL
expected = ort.InferenceSession(sys.argv[1], plain).run(None, inputs)
actual = ort.InferenceSession(sys.argv[1]).run(None, inputs)
print(all(np.allclose(a, b, 1e-4, 1e-5) for a, b in zip(actual, expected)))
"""


def why(audit: AuditReport) -> str:
    return repr((audit.reason or audit.failure or "")[:300])


def healthy(folder: Path, words: list[str], targets: list[str]) -> None:
    """Every third model is given no inputs."""
    counts = Counter[str]()
    with Session() as session:
        for number, model in enumerate(sorted(folder.glob("*.onnx"))):
            if words and not any(word in model.stem for word in words):
                continue
            inputs = [str(model.with_suffix(".npz"))] * bool(number % 3)
            for on, audit in zip(targets, session.audit([model], inputs, on=targets, budget=0).audits, strict=True):
                verdict = "lacks a feature" if "does not support it" in (audit.reason or "") else audit.verdict
                counts[verdict] += 1
                print(f"{model.stem}{'' if inputs else ' (no inputs)'} on {on}: {verdict} {why(audit)}", flush=True)
    print(f"\n{counts.total()} pairs: {dict(counts.most_common())}")


def is_one_bug(*names: str) -> bool:
    """A case that is tagged `variant` names in its notes the case whose bug it shows."""
    one, other = (load_file(corpus_folder() / f"{name}.yaml") for name in names)
    return one.id == other.id or any(
        "variant" in a.tags and b.path.stem in a.notes for a, b in [(one, other), (other, one)]
    )


def faulty(folder: Path, words: list[str]) -> None:
    counts = Counter[str]()
    for each in json.loads((folder / "manifest.json").read_text()):
        if words and not any(word in each["name"] for word in words):
            continue
        inputs = [str(folder / f"{each['name']}.npz")] * each["inputs"]
        with Session(each["red"]) as session:
            audit = session.audit(folder / f"{each['name']}{each.get('suffix', '.onnx')}", inputs, on=str(each["on"]))
        named = [hit.case for hit in audit.hits]
        naming = (
            "misnamed"
            if not all(is_one_bug(name, each["case"]) for name in named)
            else "named"
            if named
            else "not named"
        )
        counts.update([audit.verdict, naming, *[f"quiet and {audit.verdict}"] * each["quiet"]])
        notes = [*named, why(audit), str(audit.unexplained)[:600], audit.unfinished or ""] * (naming != "named")
        print(f"{each['name']} ({each['case']}): {audit.verdict}, {naming}", *notes, flush=True)
    print(f"\n{dict(counts.most_common())}")


def timed(*words: object) -> tuple[float, int]:
    """Seconds, and the bytes of the largest process."""
    start, peak = time.monotonic(), 0
    environ = os.environ | {"ORT_DISABLE_TELEMETRY": "1"}
    with subprocess.Popen([sys.executable, *map(str, words)], stdout=subprocess.DEVNULL, env=environ) as process:
        while process.poll() is None:
            peak = max([peak, *map(peak_of, [process.pid, *below(process.pid)])])
            time.sleep(0.02)
    if process.returncode:
        raise SystemExit(f"{words} ended with status {process.returncode}")
    return time.monotonic() - start, peak


def speed(folder: Path, words: list[str]) -> None:
    """The whole command beside a plain script, in turns."""
    for name in words or TIMED:
        model, inputs = folder / f"{name}.onnx", folder / f"{name}.npz"
        commands = [
            ("-m", "harness", "audit", model, "--input", inputs, "--on", "onnxruntime"),
            ("-c", PLAIN, model, inputs),
        ]
        rounds = [[timed(*command) for command in commands] for _ in range(5)]
        ours, plain = (statistics.median(each[side][0] for each in rounds) for side in range(2))
        peak = max(each[0][1] for each in rounds) / 1e9
        print(
            f"{name}: {ours / plain:.1f} times the script ({ours:.2f} s and {plain:.2f} s), {peak:.2f} GB", flush=True
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("part", choices=["healthy", "faulty", "speed"])
    parser.add_argument("folder", type=Path)
    parser.add_argument("-k", action="append", default=[], metavar="TEXT", help="only models with this in their name")
    parser.add_argument("--on", action="append", metavar="TARGET", help=f"for healthy (default: {', '.join(TARGETS)})")
    given = parser.parse_args()
    if given.part == "healthy":
        healthy(given.folder, given.k, given.on or TARGETS)
    else:
        (faulty if given.part == "faulty" else speed)(given.folder, given.k)


if __name__ == "__main__":
    main()
