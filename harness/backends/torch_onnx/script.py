"""The same call, in an exported script."""

from harness.api import Lines, Script
from harness.backend_kit import torch_scripts
from harness.backend_kit.literals import literal
from harness.backends.torch_onnx import keywords
from harness.wire.values import leaves


def lines(script: Script) -> Lines:
    tensors = [name for name, value in leaves(dict(script.calls[script.example])).items() if hasattr(value, "shape")]
    options = {"dynamo": True, "input_names": tensors, **keywords(script.options)}
    old_names = dict(zip(options["input_names"], tensors))
    dims: list[str] = []
    if options["dynamo"] and "dynamic_axes" not in options:
        dims, shapes = torch_scripts.dynamic_shapes(script)
        options.update(shapes)
    elif axes := {new: script.axes[old] for new, old in old_names.items() if old in script.axes}:
        options.setdefault("dynamic_axes", axes)
    if not options["dynamo"] and script.is_before("torch", "2.5"):
        del options["dynamo"]
    build = [
        *dims,
        *["model = torch.jit._script.script(model)"] * bool(script.options.get("script")),
        f'torch.onnx.export(model, {torch_scripts.example(script)}, f="model.onnx"{script.keywords(options)})',
        'model = onnx.load("model.onnx")',
    ]
    name = "value.name" if list(old_names) == tensors else f"{literal(old_names)}[value.name]"
    feed = [f"inputs = {{value.name: inputs[{name}].numpy() for value in model.graph.input}}"]
    if set(tensors) - set(script.calls[script.example]):
        flat = "filter(torch.is_tensor, torch.utils._pytree.tree_leaves(inputs))"
        feed.insert(0, f"inputs = dict(zip({literal(tensors)}, {flat}))")
    return Lines(["import onnx"], build, feed, writes_files=True, needs_module=True)
