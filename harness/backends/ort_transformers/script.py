"""The same call, in an exported script."""

from harness.api import Lines, Script
from harness.backend_kit.literals import Source, literal
from harness.backends.ort_transformers import FUSIONS

_NO_TORCH = 'sys.modules.setdefault("torch", types.SimpleNamespace(version=None))  # it is only asked about GPUs'


def lines(script: Script) -> Lines:
    options, imports = dict(script.options), ["import onnx", "from onnxruntime.transformers import optimizer"]
    build = ['onnx.save(model, "given.onnx")']
    if fusions := dict(options.pop(FUSIONS, None) or {}):
        if "attention_op_type" in fusions:
            imports.append("from onnxruntime.transformers.fusion_options import AttentionOpType")
            fusions["attention_op_type"] = Source(f"AttentionOpType[{literal(fusions['attention_op_type'])}]")
        build.append(f"fusions = optimizer.FusionOptions({literal(options.get('model_type', 'bert'))})")
        build.append(f"vars(fusions).update({literal(fusions)})")
        options[FUSIONS] = Source("fusions")
    if options.get("opt_level") != 0 and not options.get("use_gpu"):
        imports += ["import sys", "import types"]
        build.append(_NO_TORCH)
    build.append(f'optimizer.optimize_model("given.onnx"{script.keywords(options)}).save_model_to_file("fused.onnx")')
    return Lines(imports, [*build, 'model = onnx.load("fused.onnx")'], writes_files=True)
