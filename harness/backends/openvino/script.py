"""The same call, in an exported script."""

from harness.api import Lines, Script
from harness.backend_kit import torch_scripts
from harness.backend_kit.literals import literal
from harness.backends.openvino import config_of


def lines(script: Script) -> Lines:
    config = config_of(script.options)
    return _from_torch(script, literal(config)) if script.kind == "torch" else _from_onnx(script, literal(config))


def _from_torch(script: Script, config: str) -> Lines:
    build = [] if script.options.get("trace") else torch_scripts.export(script, {})
    given = "program" if build else f"model, example_input={'tuple(inputs.values())' if script.in_order else 'inputs'}"
    build.append(f'compiled = ov.compile_model(ov.convert_model({given}), "CPU", {config})')
    call = [
        "results = compiled([tensor.numpy() for tensor in torch.utils._pytree.tree_leaves(inputs)]).values()",
        "structure = torch.utils._pytree.tree_structure(model(**inputs))",
        "outputs = torch.utils._pytree.tree_unflatten([torch.from_numpy(array) for array in results], structure)",
    ]
    imports = ['sys.modules["openvino_telemetry"] = None  # so that nothing is sent', "import openvino as ov"]
    return Lines(imports, build, call, needs_module=True)


def _from_onnx(script: Script, config: str) -> Lines:
    module = "openvino.runtime" if script.is_before("openvino", "2023.1") else "openvino"
    imports = ['sys.modules["openvino.tools.ovc"] = sys.modules["openvino.tools.mo"] = None  # they send telemetry']
    build = [
        'onnx.save(model, "model.onnx")',
        "core = ov.Core()",
        f'compiled = core.compile_model(core.read_model("model.onnx"), "CPU", {config})',
    ]
    # It drops an input that is not used.
    given = "{name: inputs[name] for port in compiled.inputs for name in port.get_names() & set(inputs)}"
    call = [f"results = compiled({given if len(script.calls[0]) > 1 else 'list(inputs.values())'})"]
    call.append("outputs = [results[port] for port in compiled.outputs]")
    return Lines([*imports, f"import {module} as ov"], build, call, writes_files=True)
