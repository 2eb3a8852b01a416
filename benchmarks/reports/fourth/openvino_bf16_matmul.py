import numpy as np
import openvino as ov
import openvino.opset13 as ops

rng = np.random.default_rng(0)
weights = (0.02 * rng.standard_normal((1024, 512))).astype(np.float32)
x = rng.standard_normal((8, 512)).astype(np.float32)
exact = (x @ weights.T).ravel()

for kind in (ov.Type.f32, ov.Type.f16, ov.Type.bf16):
    arg = ops.parameter([8, 512], kind)
    product = ops.matmul(arg, ops.constant(weights, kind), False, True)
    compiled = ov.Core().compile_model(ov.Model([product], [arg]), "CPU")
    y = compiled([x])[0].astype(np.float32).ravel()
    cosine = y @ exact / np.linalg.norm(y) / np.linalg.norm(exact)
    print(f"{kind.get_type_name()}: cosine {cosine:.4f}, magnitude x{np.linalg.norm(y) / np.linalg.norm(exact):.2f}")
