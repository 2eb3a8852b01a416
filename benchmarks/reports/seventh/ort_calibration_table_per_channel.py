import numpy as np
import onnx
from onnx import TensorProto, helper, numpy_helper
from onnxruntime.quantization import CalibrationDataReader, create_calibrator, write_calibration_table

rng = np.random.default_rng(0)
graph = helper.make_graph(
    [helper.make_node("Conv", ["image", "kernel"], ["features"])],
    "conv",
    [helper.make_tensor_value_info("image", TensorProto.FLOAT, [1, 3, 8, 8])],
    [helper.make_tensor_value_info("features", TensorProto.FLOAT, [1, 4, 6, 6])],
    [numpy_helper.from_array(rng.standard_normal((4, 3, 3, 3), dtype=np.float32), "kernel")],
)
onnx.save(helper.make_model(graph, opset_imports=[helper.make_opsetid("", 17)], ir_version=9), "conv.onnx")


class Images(CalibrationDataReader):
    def __init__(self):
        self.batches = iter(rng.standard_normal((4, 1, 3, 8, 8), dtype=np.float32))

    def get_next(self):
        batch = next(self.batches, None)
        return None if batch is None else {"image": batch}


calibrator = create_calibrator("conv.onnx", extra_options={"per_channel": True})
calibrator.collect_data(Images())
# each tensor's range is now a pair of vectors, which the next call cannot write
write_calibration_table(calibrator.compute_data())
