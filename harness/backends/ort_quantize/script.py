"""The same call, in an exported script."""

from collections.abc import Mapping
from typing import Any

from harness.api import Lines, Script
from harness.backend_kit.literals import Source, literal
from harness.backends.ort_quantize import ALGORITHMS, ENUMS, NBITS
from harness.wire.values import Array, map_arrays


def _spelled(array: Array) -> Source:
    return Source(f"np.array({literal(array.tolist())}, {array.dtype.name!r})")


def _with_enums(options: Mapping[str, Any]) -> dict[str, Any]:
    enums = {name: Source(f"quantization.{ENUMS[name]}[{options[name]!r}]") for name in ENUMS if name in options}
    return {**options, **enums}


def _reader(script: Script) -> str:
    feeds = "[inputs]" if len(script.calls) == 1 else literal(map_arrays(_spelled, list(script.calls)))
    return (
        f"class Reader(quantization.CalibrationDataReader): feeds, get_next = iter({feeds}), "
        "lambda self: next(self.feeds, None)"
    )


def lines(script: Script) -> Lines:
    options = _with_enums(script.options)
    mode, imports = options.pop("mode", "dynamic"), ["import onnx", "from onnxruntime import quantization"]
    if mode == "nbits":
        module, kind = NBITS[script.is_before("onnxruntime", "1.22")]
        imports.append(f"from onnxruntime.quantization import {module} as nbits")
        build = _quantize_weights(script, kind, options)
    else:
        reader = [_reader(script)] * (mode == "static")
        files = '"given.onnx", "quantized.onnx"' + ", Reader()" * len(reader)
        build = [
            'onnx.save(model, "given.onnx")',
            *reader,
            f"quantization.quantize_{mode}({files}{script.keywords(options)})",
        ]
    return Lines(imports, [*build, 'model = onnx.load("quantized.onnx")'], writes_files=True)


def _quantize_weights(script: Script, kind: str, options: dict[str, Any]) -> list[str]:
    reader = []
    if "algo_config" in options:
        keywords = _with_enums(options["algo_config"])
        name = keywords.pop("name")
        if name == "GPTQ":
            reader, keywords["calibration_data_reader"] = [_reader(script)], Source("Reader()")
        options["algo_config"] = Source(f"nbits.{ALGORITHMS[name]}({script.keywords(keywords).removeprefix(', ')})")
    if script.is_before("onnxruntime", "1.18"):
        options = {"block_size": 128, "is_symmetric": False} | options
    return [
        *reader,
        f"quantizer = nbits.{kind}(model{script.keywords(options)})",
        "quantizer.process()",
        'quantizer.model.save_model_to_file("quantized.onnx")',
    ]
