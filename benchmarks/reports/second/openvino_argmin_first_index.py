# https://github.com/openvinotoolkit/openvino/issues/27416, red on openvino 2024.4.0
# ArgMin does not return the first of several positions that hold -inf.
import io
import unittest

import numpy as np
import openvino as ov
from onnx import TensorProto, helper


def argmin_on_cpu(vector):
    node = helper.make_node("ArgMin", ["data"], ["index"], axis=0, keepdims=1, select_last_index=0)
    graph = helper.make_graph(
        [node],
        "argmin",
        [helper.make_tensor_value_info("data", TensorProto.FLOAT, vector.shape)],
        [helper.make_tensor_value_info("index", TensorProto.INT64, [1])],
    )
    model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 13)], ir_version=8)
    core = ov.Core()
    compiled = core.compile_model(core.read_model(io.BytesIO(model.SerializeToString())), "CPU")
    return int(compiled([vector])[0][0])


class ArgMinTest(unittest.TestCase):
    def test_first_of_equal_minima(self):
        vector = np.random.default_rng(0).random(1000, dtype=np.float32)
        vector[[5, 9, 20, 30]] = -np.inf
        self.assertEqual(argmin_on_cpu(vector), 5)


if __name__ == "__main__":
    unittest.main()
