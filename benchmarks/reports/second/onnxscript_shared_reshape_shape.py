# https://github.com/microsoft/onnxscript/issues/2945, red on onnxscript 0.7.0
# Fusing two Reshape chains that share a shape with -1 leaves a reference to a missing initializer.
import numpy as np
import onnx
import onnx_ir as ir
from onnx import TensorProto, helper, numpy_helper
from onnxscript import optimizer


def build():
    nodes, inputs, outputs = [], [], []
    constants = [numpy_helper.from_array(np.array([2, -1], np.int64), "target")]
    for tag, size in (("a", 12), ("b", 24)):
        constants.append(numpy_helper.from_array(np.array([3, size // 3], np.int64), f"{tag}_mid"))
        nodes.append(helper.make_node("Reshape", [tag, f"{tag}_mid"], [f"{tag}_folded"]))
        nodes.append(helper.make_node("Reshape", [f"{tag}_folded", "target"], [f"{tag}_out"]))
        inputs.append(helper.make_tensor_value_info(tag, TensorProto.FLOAT, [size]))
        outputs.append(helper.make_tensor_value_info(f"{tag}_out", TensorProto.FLOAT, [2, size // 2]))
    graph = helper.make_graph(nodes, "two_chains", inputs, outputs, constants)
    return helper.make_model(graph, opset_imports=[helper.make_opsetid("", 18)], ir_version=9)


def main():
    original = build()
    onnx.checker.check_model(original, full_check=True)
    print("the original passes the checker")

    model = ir.from_proto(original)
    optimizer.optimize_ir(model)
    optimized = ir.to_proto(model)
    print("initializers:", [tensor.name for tensor in optimized.graph.initializer])
    for node in optimized.graph.node:
        print(" ", node.op_type, list(node.input))

    try:
        onnx.checker.check_model(optimized)
    except onnx.checker.ValidationError as error:
        print("BUG:", error)
    else:
        print("the optimized model passes too")


if __name__ == "__main__":
    main()
