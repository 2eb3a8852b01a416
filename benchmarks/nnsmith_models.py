"""NNSmith's ONNX models, made by the step of its own fuzzing loop. hunt.py runs this in NNSmith's environment.

For each line of input, a seed, it writes SEED.onnx and SEED.npz and then answers with a line.
"""

import functools
import os
import sys
import time
from pathlib import Path
from types import SimpleNamespace

import nnsmith
import numpy as np
import onnx
import torch
from nnsmith import graph_gen
from nnsmith.abstract.op import Reshape
from nnsmith.cli.fuzz import FuzzingLoop
from nnsmith.materialize.torch import input_gen, symbolnet
from omegaconf import OmegaConf


def adapt() -> None:
    """All that is changed for NNSmith."""
    # The exporter that it was written for is no longer the default, and this private function is gone.
    torch.onnx.export = functools.partial(torch.onnx.export, dynamo=False)
    vars(onnx)["_serialize"] = onnx.ModelProto.SerializeToString
    # Its probe does not ask for positive sizes, as its generator does. Given negative ones by z3, it drops Reshape.
    requires = Reshape.requires
    Reshape.requires = lambda op, shapes: [*requires(op, shapes), *(size >= 1 for size in op.target_shape)]
    # A busy machine must not cut its searches short, nor may it be charged for threads that spin.
    graph_gen.time = input_gen.time = symbolnet.time = SimpleNamespace(time=time.process_time)
    torch.set_num_threads(1)


def main() -> None:
    answers = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)
    adapt()
    usual = OmegaConf.load(Path(nnsmith.__file__).with_name("config") / "main.yaml")
    ours = ["model.type=onnx", "backend.type=onnxruntime", "fuzz.root=reports", *sys.argv[1:]]
    loop = FuzzingLoop(OmegaConf.merge(usual, OmegaConf.from_dotlist(ours)))
    for seed in map(int, sys.stdin):
        try:
            made = loop.make_testcase(seed)
        except Exception as error:  # its own loop goes on too
            print(f"seed {seed}: {error!r}", file=sys.stderr)
        else:
            onnx.save(made.model.native_model, f"{seed}.onnx")
            np.savez(f"{seed}.npz", **made.oracle.input)
        print(seed, file=answers, flush=True)


if __name__ == "__main__":
    main()
