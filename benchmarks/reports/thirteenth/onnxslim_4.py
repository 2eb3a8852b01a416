"""https://github.com/tsingmicro-toolchain/OnnxSlim/issues/4"""

import os
import tempfile

import numpy as np
import onnx
import onnxslim
from onnx import numpy_helper

# "same" padding worked out from the input's size, so the pads in front of the Conv are not a constant
model = onnx.parser.parse_model("""
<ir_version: 8, opset_import: ["" : 13]>
stem (float[1, 3, H, W] image) => (float[1, 8, OH, OW] features)
<int64[2] spatial = {2, 3}, int64[1] stride = {2}, int64[6] zeros = {0, 0, 0, 0, 0, 0}, int64[1] one = {1}>
{
    dims = Shape(image)
    hw = Gather(dims, spatial)
    odd = Mod(hw, stride)
    extra = Add(odd, one)
    pads = Concat<axis = 0>(zeros, extra)
    padded = Pad<mode = "constant">(image, pads)
    features = Conv<kernel_shape = [3, 3], strides = [2, 2], pads = [0, 0, 0, 0], dilations = [1, 1], group = 1>
        (padded, weight)
}
""")
model.graph.initializer.append(numpy_helper.from_array(np.ones((8, 3, 3, 3), np.float32), "weight"))
onnx.checker.check_model(model, full_check=True)

with tempfile.TemporaryDirectory() as tmp:
    src, dst = os.path.join(tmp, "stem.onnx"), os.path.join(tmp, "stem_slim.onnx")
    onnx.save(model, src)
    onnxslim.slim(src, dst)
    print([n.op_type for n in onnx.load(dst).graph.node])
