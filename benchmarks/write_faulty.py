"""Write one set of the faulty networks, with their given inputs and a manifest."""

import argparse
import json
from importlib import import_module
from pathlib import Path

import numpy as np
import onnx
from faulty.builder import NETWORKS

SETS = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"]
MODULES = ["for_onnxruntime", "for_opencv", "for_openvino", "for_tract", "for_transforms", "for_tvm"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("which", choices=SETS)
    parser.add_argument("folder", type=Path)
    which, folder = vars(parser.parse_args()).values()
    folder.mkdir(parents=True, exist_ok=True)
    for module in MODULES:
        import_module(f"faulty.{which}.{module}")
    manifest = []
    for network in NETWORKS:
        model, given = network.build()
        onnx.save(model, folder / f"{network.name}.onnx")
        if given:
            np.savez(folder / f"{network.name}.npz", **given)
        fields = {key: getattr(network, key) for key in ("name", "case", "on", "red", "green", "quiet")}
        manifest.append({**fields, "inputs": bool(given)})
    (folder / "manifest.json").write_text(json.dumps(manifest, indent=1) + "\n")


if __name__ == "__main__":
    main()
