"""onnxruntime, on the provider that was asked for and no other."""

from __future__ import annotations

import contextlib
import ctypes
import functools
import glob
import importlib.util
import inspect
import os
import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

import numpy as np
import onnxruntime as ort

from harness.api import Artifact, CannotJudge, Job, NoDevice, NotDone, Runner, Unsupported
from harness.backend_kit import onnx_models
from harness.backend_kit.names import in_binary, refuse_unknown
from harness.backend_kit.packing import from_bytes, to_bytes
from harness.backends.onnxruntime import LEVELS, PROVIDERS, needs_gpu, placement, provider_of
from harness.wire.values import EXTENDED, Array, by_place, dtype_name

_NO_FALLBACK = "fallback to CPU EP has been explicitly disabled"
UNSUPPORTED = (
    r"NOT_IMPLEMENTED|Unsupported model IR version|Current official support for domain|is not a registered function"
    rf"|No Op registered for|{_NO_FALLBACK}"
    r"|Batchwise recurrent operations \(layout == 1\) are not supported"
)

_WITH_LIBRARIES = "pip install 'onnxruntime-gpu[cuda,cudnn]'"
_EXTENDED_TYPES = {f"tensor({name.replace('_', '')})": name for name in EXTENDED}
# y = Identity(x) on a float, so that a parent can register the operator schemas before it forks. Every release from
# 1.0 on takes its opset, 11.
_TINY = bytes.fromhex(
    "08063a310a120a017812017922084964656e746974793a001201675a0b0a017812060a0408011200"
    "620b0a017912060a040801120042040a00100b"
)

# Rewrite rules run inside a transformer, and the log never names them.
_RULES = """
    CastChainElimination CastElimination ClipQuantRewrite ConvAddFusion ConvBNFusion ConvMulFusion DivMulFusion
    EliminateDropout EliminateIdentity EliminateSlice ExpandElimination FuseReluClip GemmSumFusion GemmTransposeFusion
    LabelEncoderFusion MatMul_BatchNormalization_Fusion NoopElimination NotWhereFusion Pad_Fusion
    PreShapeNodeElimination ReluQuantRewrite UnsqueezeElimination
""".split()  # noqa: SIM905
# Nor does it name any transformer before 1.17.
_OLD_TRANSFORMERS = """
    AttentionFusion BiasDropoutFusion BiasGeluFusion BiasSoftmaxFusion CommonSubexpressionElimination ConstantFolding
    ConstantSharing ConvActivationFusion ConvAddActivationFusion DoubleQDQPairsRemover DynamicQuantizeMatMulFusion
    EmbedLayerNormFusion FastGeluFusion GatherToSliceFusion GatherToSplitFusion GeluFusion GemmActivationFusion
    LayerNormFusion MatMulAddFusion MatMulIntegerToFloatFusion MatMulScaleFusion MatmulTransposeFusion NchwcTransformer
    NhwcTransformer QDQFinalCleanupTransformer QDQPropagationTransformer QDQS8ToU8Transformer
    QDQSelectorActionTransformer QuickGeluFusion ReshapeFusion SimplifiedLayerNormFusion SkipLayerNormFusion
    TransposeOptimizer
""".split()  # noqa: SIM905

_in_binary = in_binary(ort, "capi/*onnxruntime*.[sd][oy]*")
_TAKES_KEYWORDS = "kwargs" in inspect.signature(ort.InferenceSession).parameters

getattr(ort, "disable_telemetry_events", bool)()  # old releases have no such switch


def warm() -> tuple[Artifact, dict[str, Any]]:
    """It is run on one thread, the default here: others would not survive a fork."""
    return Artifact("onnx", _TINY), {"x": np.zeros((), np.float32)}


def _settings(job: Job) -> Any:
    settings = ort.SessionOptions()
    level = LEVELS[job.options.get("level", "all")]
    settings.graph_optimization_level = getattr(ort.GraphOptimizationLevel, level)
    settings.intra_op_num_threads = job.options.get("threads", 1)
    settings.enable_profiling = job.options.get("profile", False)
    for key, value in job.options.get("config", {}).items():
        settings.add_session_config_entry(key, str(value))
    if library := job.options.get("custom_ops"):
        try:
            settings.register_custom_ops_library(library)
        except Exception as error:
            raise CannotJudge(f"the custom-op library does not load: {error}") from error
    return settings


def _load_gpu_libraries(provider: str) -> None:
    """Those that pip installed are not on the loader's path, and the providers do not look for them."""
    if hasattr(ort, "preload_dlls"):  # from 1.21
        ort.preload_dlls()
    else:
        folder = os.path.join(os.path.dirname(os.path.dirname(ort.__file__)), "nvidia")
        for name in ("cudart", "nvrtc", "cublasLt", "cublas", "nvJitLink", "cufft", "curand", "cudnn"):
            for path in glob.glob(os.path.join(glob.escape(folder), "*", "lib", f"lib{name}.so.*")):
                ctypes.CDLL(path, ctypes.RTLD_GLOBAL)
    if provider == PROVIDERS["tensorrt"] and importlib.util.find_spec("tensorrt_libs"):
        importlib.import_module("tensorrt_libs")


def _require(provider: str, job: Job) -> None:
    """Asked for a provider that it lacks, onnxruntime would give a CPU session."""
    if provider not in ort.get_available_providers():
        if provider not in ort.get_all_providers():
            known = ", ".join(ort.get_all_providers())
            raise CannotJudge(f"no build of onnxruntime {ort.__version__} has a {provider}; it knows {known}")
        raise NoDevice(f"this onnxruntime has no {provider}" + ": pip install onnxruntime-gpu" * needs_gpu(provider))
    if needs_gpu(provider):
        if job.device != "cuda":
            raise NoDevice(f"{provider} needs --device cuda")
        try:
            _load_gpu_libraries(provider)
            _open(_TINY, ort.SessionOptions(), provider, {})
        except Exception as error:  # with no model of the case's in it
            more = " tensorrt-cu13-libs" * (provider == PROVIDERS["tensorrt"])
            raise CannotJudge(
                f"{provider} does not start here; it needs NVIDIA's libraries and a driver that is new enough "
                f"for them: {_WITH_LIBRARIES}{more}\n{error}"
            ) from error


def _open(model: Any, settings: Any, provider: str, options: Mapping[str, Any]) -> Any:
    more: dict[str, Any] = {"provider_options": [options.get("provider_options", {})], "enable_fallback": 0}
    more["disabled_optimizers"] = set(options.get("disable", []))
    if not _TAKES_KEYWORDS and (options.get("disable") or options.get("provider_options")):
        raise CannotJudge(f"onnxruntime {ort.__version__} takes neither `disable` nor `provider_options`")
    session = ort.InferenceSession(model, settings, providers=[provider], **(more if _TAKES_KEYWORDS else {}))
    session.disable_fallback()
    if session.get_providers()[0] != provider:
        raise NotDone(f"asked for {provider}, got {session.get_providers()[0]}")
    return session


def _log_of(job: Job, model: Any) -> str:
    """What onnxruntime says, at its most verbose, as it makes a session that may fall back to the CPU."""
    settings = _settings(job)
    settings.log_severity_level = 0
    with open("log", "w+b") as log:
        stderr = os.dup(2)
        os.dup2(log.fileno(), 2)
        ort.set_default_logger_severity(0)
        try:
            _open(model, settings, provider_of(job.options, job.device), job.options)
        finally:
            ort.set_default_logger_severity(2)
            os.dup2(stderr, 2)
            os.close(stderr)
        log.seek(0)
        return log.read().decode("utf-8", "replace")


@contextlib.contextmanager
def _needing_libraries() -> Iterator[None]:
    """The CUDA provider loads these two only when a node needs them."""
    try:
        yield
    except Exception as error:
        if lacking := re.search(r"(cuDNN|cuFFT) is (unavailable|not available)", str(error)):
            raise CannotJudge(f"{lacking[1]} does not load: {_WITH_LIBRARIES}") from error
        raise


def _session(job: Job, model: Any, settings: Any) -> Any:
    provider = provider_of(job.options, job.device)
    if provider == PROVIDERS["cpu"]:
        return _open(model, settings, provider, job.options)
    _require(provider, job)
    settings.add_session_config_entry("session.disable_cpu_ep_fallback", "1")
    try:
        with _needing_libraries():
            return _open(model, settings, provider, job.options)
    except Exception as error:
        if _NO_FALLBACK not in str(error) or (ops := placement.fallen_back(_log_of(job, model))) is None:
            raise
        if ops:
            raise RuntimeError(f"{provider} cannot run {', '.join(ops)}") from error
    lenient = _settings(job)
    lenient.optimized_model_filepath = settings.optimized_model_filepath
    return _open(model, lenient, provider, job.options)


def lacks_feature(job: Job) -> bool:
    """A kernel that is missing only for a node that an optimizer made is that optimizer's bug."""
    if job.options.get("level") == "none":
        return True
    try:
        _session(
            job, job.model.data or job.model_path(), _settings(replace(job, options={**job.options, "level": "none"}))
        )
    except Exception:
        return True
    return job.last_stage != "build"


def _is_op(job: Job, name: str) -> bool:
    schemas = getattr(ort.capi._pybind_state, "get_all_operator_schema", None)
    is_known = any(schema.name == name for schema in schemas()) if schemas else _in_binary(name)
    return is_known or name in onnx_models.given_ops(job)


def _refuse_unknown_names(job: Job) -> None:
    listed = functools.lru_cache(None)(lambda: passes(replace(job, options={}, device="cpu")))

    def is_pass(name: str) -> bool:
        return name in listed() or (name.endswith(("Fusion", "Elimination", "Rewrite")) and _in_binary("\0" + name))

    refuse_unknown("disable", job.options.get("disable", []), _RULES + _OLD_TRANSFORMERS, is_pass)
    refuse_unknown("config", job.options.get("config", {}), (), lambda key: "." in key and _in_binary(key))
    if job.options.get("provider_options") and provider_of(job.options, job.device) == PROVIDERS["cpu"]:
        raise CannotJudge("provider_options: the CPU provider has no options, and would ignore these")


def build(job: Job) -> Runner:
    model = job.model.data or job.model_path()
    reload = job.options.get("reload")
    _refuse_unknown_names(job)
    job.stage("build")
    if job.wants_ops:
        saving = _settings(job)
        saving.optimized_model_filepath = "shown.onnx"
        _session(job, model, saving)
        with open("shown.onnx", "rb") as file:
            job.check_ops(onnx_models.op_types(file.read()), lambda name: _is_op(job, name))
        job.stage("build")
    if reload:
        saving = _settings(job)
        saving.optimized_model_filepath = f"saved.{reload}"
        _session(job, model, saving)
        model = f"saved.{reload}"
    session = _session(job, model, _settings(job))
    call = functools.partial(_call, session)
    return _needing_libraries()(call) if job.device == "cuda" else call


def _call(session: Any, inputs: dict[str, Any]) -> dict[str, Any]:
    outputs = session.get_outputs()
    names = [output.name for output in outputs]
    feed = {name: _to_ort(value) if _is_extended(value) else value for name, value in inputs.items()}
    if not any(output.type in _EXTENDED_TYPES for output in outputs):
        return by_place(names, session.run(names, feed))
    # Plain `run` refuses these dtypes or returns them as uint8.
    feed = {name: ort.OrtValue.ortvalue_from_numpy(v) if isinstance(v, np.ndarray) else v for name, v in feed.items()}
    return by_place(names, map(_from_ort, session.run_with_ort_values(names, feed)))


def _is_extended(value: Any) -> bool:
    return isinstance(value, np.ndarray) and dtype_name(value) in EXTENDED


def _to_ort(array: Array) -> Any:
    code, width = EXTENDED[dtype_name(array)]
    if not hasattr(ort.OrtValue, "ortvalue_from_numpy_with_onnx_type") or width == 6:
        raise Unsupported(f"onnxruntime {ort.__version__} takes no {dtype_name(array)} input from Python")
    bits, packed = array[dtype_name(array)].copy(), to_bytes(array)
    bits.reshape(-1).view(np.uint8)[: packed.size] = packed  # at the start of a buffer that has the tensor's shape
    return ort.OrtValue.ortvalue_from_numpy_with_onnx_type(bits, code)


def _from_ort(value: Any) -> Array:
    name = _EXTENDED_TYPES.get(value.data_type())
    if name is None:
        return value.numpy()
    size = -(-int(np.prod(value.shape())) * EXTENDED[name][1] // 8)
    return from_bytes(
        np.frombuffer(ctypes.string_at(value.data_ptr(), size) if size else b"", np.uint8), name, value.shape()
    )


def passes(job: Job) -> list[str]:
    """The transformers that the verbose log names for a model that they all survive, and the rewrite rules."""
    if (provider := provider_of(job.options, job.device)) != PROVIDERS["cpu"]:
        _require(provider, job)
    named = re.findall(r"GraphTransformer (\S+) modified", _log_of(job, _TINY))
    transformers = [name for name in named if "RuleBased" not in name]  # those only hold the rules
    return list(dict.fromkeys([*_RULES, *(transformers or _OLD_TRANSFORMERS)]))
