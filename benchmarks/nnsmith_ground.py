"""NNSmith in the place of the hunt's generator."""

import contextlib
import os
import subprocess
import sysconfig
import venv
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random

import numpy as np
import onnx
import psutil

from harness.case.types import Call, Case, Location, Model
from harness.files import cache_folder
from harness.hunt.seeds import Plan, SeedPool
from harness.hunt.variation.space import Variant
from harness.models.onnx.protos import onnx_model

PIN = "nnsmith==0.1.0"
_WARM_UP_MODELS = 10


def installed() -> Path:
    """An environment that sees this one's torch, onnx and onnxruntime. NNSmith keeps what it has probed there too."""
    folder = cache_folder() / "peers" / PIN.replace("==", "-")
    if not (folder / "ready").exists():
        venv.create(folder, clear=True, symlinks=True)
        Path(sysconfig.get_path("purelib", "venv", {"base": folder}), "host.pth").write_text(
            sysconfig.get_path("purelib")
        )
        subprocess.run([folder / "bin/python", "-m", "pip", "install", "--quiet", PIN], check=True)
        (folder / "ready").touch()
    return folder


@dataclass(frozen=True)
class Generator:
    process: subprocess.Popen[str]
    folder: Path

    def model(self, seed: int) -> tuple[Model, Call] | None:
        """None if NNSmith failed to make it. Each is made once, however many targets are given it."""
        assert self.process.stdin and self.process.stdout
        if not (asked := self.folder / f"{seed}.asked").exists():
            print(seed, file=self.process.stdin, flush=True)
            if not self.process.stdout.readline():
                raise SystemExit(f"NNSmith stopped:\n{(self.folder / 'log').read_text()[-2000:]}")
            asked.touch()
        if not asked.with_suffix(".npz").exists():
            return None
        model = onnx_model(onnx.load(asked.with_suffix(".onnx")))
        with np.load(asked.with_suffix(".npz")) as inputs:  # the exporter drops those that it does not need
            return model, Call({name: inputs[name] for name in model.signature.inputs})

    def counts(self) -> tuple[int, int]:
        """How many models it was asked for and how many it made, after the warm-up."""
        asked = [each for each in self.folder.glob("*.asked") if int(each.stem) >= _WARM_UP_MODELS]
        return len(asked), sum(each.with_suffix(".npz").exists() for each in asked)

    def cpu_seconds(self) -> float:
        return float(sum(psutil.Process(self.process.pid).cpu_times()[:2]))


@contextlib.contextmanager
def generator(folder: Path, settings: Sequence[str]) -> Iterator[Generator]:
    """It has probed the operators and made its first, slow models by the time that it is given."""
    home = installed()
    folder.mkdir()
    command = [str(home / "bin/python"), str(Path(__file__).with_name("nnsmith_models.py").resolve()), *settings]
    environ = os.environ | {"XDG_CACHE_HOME": str(home), "ORT_DISABLE_TELEMETRY": "1", "PYTHONHASHSEED": "0"}
    with (folder / "log").open("w") as log:
        pipe = subprocess.PIPE
        process = subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=log, text=True, env=environ, cwd=folder)
    try:
        made = Generator(process, folder)
        for seed in range(_WARM_UP_MODELS):
            made.model(seed)
        yield made
    finally:
        process.kill()
        process.wait()


@dataclass(frozen=True, eq=False)
class NNSmithPool(SeedPool):
    """Each model is its own parent, so that its failure is not skipped as a repeat of another model's."""

    generator: Generator

    def plan(self, number: int) -> Plan:
        name = f"nnsmith-{number}"
        parent = Case(Location(name, Path(f"{name}.yaml"), Path(name)), "", Model("onnx"), (), (self.target,))
        return Plan(number, parent, ("nnsmith",))

    def variant(self, plan: Plan) -> Variant | None:
        made = self.generator.model(Random(f"{self.seed} {plan.number}").randrange(_WARM_UP_MODELS, 2**32))
        return made and Variant(Case(plan.parent.location, "", made[0], (made[1],), (self.target,)), ("no change",))
