"""OpenCV's DNN module, on one named engine, since AUTO falls back to another."""

from __future__ import annotations

import os
import re
import tempfile
from typing import Any

import cv2
import numpy as np
import onnx  # noqa: F401  (here, so that no job imports it)

from harness.api import CannotJudge, Job, Runner, Unsupported
from harness.backend_kit.onnx_models import dtype_of
from harness.wire.values import EXTENDED, Array, by_place, dtype_name

os.environ.pop("OPENCV_FORCE_DNN_ENGINE", None)  # it would override the option
cv2.setNumThreads(0)

# Many refusals are assertions with words in them. One without such words is taken for a bug, as is a blob that is "not
# found": that is how a graph which the importer broke shows. The block layout is OpenCV's own choice.
UNSUPPORTED = (
    r"(?i)unknown node type|Can't create layer|\(-213:|\(-210:|unsupported|not (yet )?(supported|implemented)"
    r"|(doesn't|does not|do not) support|supports? only|only supports?"
    r"|only (?!5D block layout)[^'\n]*supported|must be (a )?const|is limited to|Unknown reduction"
    r"|== CV_(\d|Bool)"  # an assertion that lists the dtypes which a layer has
)

_RELEASE = tuple(map(int, cv2.__version__.split(".")[:2]))
# Each engine's arguments to readNetFromONNX, the default first.
_ENGINES = {
    name: (getattr(cv2.dnn, constant),)
    for name, constant in [("new", "ENGINE_OPENCV"), ("new", "ENGINE_NEW"), ("classic", "ENGINE_CLASSIC")]
    if hasattr(cv2.dnn, constant)
} or {"classic": ()}
_LOG_INFO = 4


def build(job: Job) -> Runner:
    job.refuse_overrides()
    cv2.setNumThreads(job.options.get("threads", 0))
    engine = job.options.get("engine", next(iter(_ENGINES)))
    if engine not in _ENGINES:
        raise CannotJudge(f"OpenCV {cv2.__version__} has no {engine} engine")
    model = job.onnx_model()
    outputs = list(model.graph.output)
    for output in outputs:
        _refuse_dtype(dtype_of(output.type.tensor_type.elem_type) or "sequence or optional", "output")
    data = np.frombuffer(job.model.data or model.SerializeToString(), np.uint8)
    # Given a buffer, 5.0 drops ENGINE_CLASSIC and tries the new engine first.
    is_dropped = engine == "classic" and _RELEASE >= (5, 0)
    net = cv2.dnn.readNetFromONNX(job.model_path() if is_dropped else data, *_ENGINES[engine])
    if net.empty():
        raise cv2.error(_why_not_loaded(data, engine))

    def call(inputs: dict[str, Any]) -> Any:
        for name in job.input_names:
            net.setInput(_to_mat(inputs[name]), name)
        arrays = net.forward(job.output_names)
        typed = (_from_mat(array, output.type.tensor_type) for output, array in zip(outputs, arrays))
        return by_place(job.output_names, typed)

    return call


def _why_not_loaded(data: Array, engine: str) -> str:
    """The new engine returns an empty net, and gives its reason only in the log."""
    log = getattr(cv2.utils, "logging", cv2)
    level, streams = log.getLogLevel(), {number: os.dup(number) for number in (1, 2)}
    with tempfile.TemporaryFile("w+", errors="replace") as file:
        try:
            log.setLogLevel(_LOG_INFO)
            for number in streams:
                os.dup2(file.fileno(), number)
            cv2.dnn.readNetFromONNX(data, *_ENGINES[engine])
        finally:
            log.setLogLevel(level)
            for number, saved in streams.items():
                os.dup2(saved, number)
                os.close(saved)
        file.seek(0)
        said = file.read()
    reasons = re.findall(r"(?s)DNN/ONNX: ((?:error|unknown) .*?)(?=\n\[ ?[A-Z]+:\d|\Z)", said)
    return f"DNN/ONNX: {reasons[0].strip()}" if reasons else said


def _refuse_dtype(name: str, role: str) -> None:
    if _RELEASE < (5, 0) and name != "float32":
        raise Unsupported(f"OpenCV before 5 computes in float32, and has no {name} {role}")
    if name in EXTENDED or not name.startswith(("float", "int", "uint", "bool")):
        raise Unsupported(f"OpenCV's Python API has no {name} {role}")


def _to_mat(array: Any) -> Any:
    name = dtype_name(array) if isinstance(array, np.ndarray) else "sequence or optional"
    _refuse_dtype(name, "input")
    if _RELEASE < (5, 1) and name in ("int64", "uint64") and (array != array.astype(np.int32)).any():
        raise Unsupported(f"OpenCV's Python API before 5.1 cuts a {name} input to 32 bits")
    if array.ndim != 3:
        return array
    if not hasattr(cv2, "Mat"):
        raise Unsupported("OpenCV's Python API before 4.5.4 takes a 3-D input for an image with channels")
    return cv2.Mat(array, wrap_channels=False)


def _from_mat(array: Array | None, declared: Any) -> Array | None:
    sizes = [dim.dim_value if dim.HasField("dim_value") else None for dim in declared.shape.dim]
    if array is None:
        if _RELEASE < (5, 1) and not (declared.HasField("shape") and all(sizes)):
            raise Unsupported("OpenCV's Python API before 5.1 gives None for an empty output")
        return None
    if _RELEASE < (5, 1) and (dtype_of(declared.elem_type), array.dtype) == ("float16", np.float32):
        raise Unsupported("OpenCV before 5.1 computes float16 in float32, and has no float16 output")
    is_padded = array.ndim == 2 and (1 in array.shape if len(sizes) == 1 else not sizes and array.size == 1)
    if _RELEASE < (5, 0) and declared.HasField("shape") and is_padded:  # there a Mat has at least two axes
        array = array.reshape([-1] * len(sizes))
    return np.array(array)  # the net writes to the same memory in its next call
