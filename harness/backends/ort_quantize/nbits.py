"""onnxruntime's quantizer of weights alone, in blocks."""

from __future__ import annotations

import importlib
import importlib.util
import re
from collections.abc import Iterable
from typing import Any, Callable

from harness.api import CannotJudge
from harness.backend_kit.names import refuse_unknown
from harness.backends.ort_quantize import ALGORITHMS, NBITS

_WEIGHT = re.compile(r"(.*?)(?:_DQ)?_Q(\d)(?:G-?\d+)?", re.DOTALL)
"""The quantizer's name for a weight, after the float one and the bits."""


def quantizer() -> tuple[Any, Any]:
    """Its module and its class."""
    for name, attribute in NBITS:
        if importlib.util.find_spec(f"onnxruntime.quantization.{name}"):
            try:
                module = importlib.import_module(f"onnxruntime.quantization.{name}")
            except ModuleNotFoundError as error:
                raise CannotJudge(f"the quantizer imports {error.name}; install repro-harness[onnx-tools]") from error
            return module, getattr(module, attribute)
    raise CannotJudge("this release of onnxruntime has no such quantizer")


def config(module: Any, given: Any, checked: Callable[[Any, dict[str, Any]], dict[str, Any]], reader: Any) -> Any:
    """For `algo_config`. `checked` makes the keywords of a class from a case's options."""
    if not isinstance(given, dict) or "name" not in given:
        raise CannotJudge("algo_config: expected a name and keywords, as in {name: HQQ, block_size: 32}")
    keywords = dict(given)
    name = str(keywords.pop("name"))
    refuse_unknown("algo_config", [name], [each for each in ALGORITHMS if hasattr(module, ALGORITHMS[each])])
    kind = getattr(module, ALGORITHMS[name])
    return kind(**checked(kind, keywords), **({"calibration_data_reader": reader} if name == "GPTQ" else {}))


def steps(nodes: Iterable[Any]) -> dict[str, dict[str, Any]]:
    found: dict[str, dict[str, Any]] = {}
    for node in nodes:
        sizes = {each.name: each.i for each in node.attribute}
        place = {"MatMulNBits": 1, "GatherBlockQuantized": 0, "DequantizeLinear": 0}.get(node.op_type)
        weight = place is not None and _WEIGHT.fullmatch(node.input[place])
        if not weight:
            continue
        axis = sizes.get("quantize_axis", 1) if node.op_type == "GatherBlockQuantized" else -2
        found[weight[1]] = {"levels": 2 ** int(weight[2]) - 2, "block": [axis, sizes.get("block_size", 0)]}
        if sizes.get("accuracy_level") == 4:  # the kernel may round its input to int8
            found.setdefault(node.input[0], {"levels": 254, "block": [-1, sizes["block_size"]]})
    return found
