"""OpenCV's DNN module."""

from harness.api import Backend
from harness.backend_kit.cores import THREADS, on_every_core

# Old releases, such as 4.5, add no two vectors.
_CONTROL = """<ir_version: 8, opset_import: ["" : 13]>
control (float[2] x) => (float[2] y) <float two = {2}> { y = Mul (x, two) }
"""

BACKEND = Backend(
    takes=["onnx"],
    packages=["opencv-python-headless"],
    also_called={"cv2": "opencv"},
    imports=["cv2", "onnx"],
    options={"engine": ("new", "classic"), "threads": THREADS},
    as_shipped=on_every_core,
    control_models={"onnx": _CONTROL},
    route_options=["engine"],
    environ={"OPENCV_OPENCL_RUNTIME": "disabled"},
    needs_seeding=False,
    stateless=True,
    companions=["onnx"],  # OpenCV does not tell what a model declares
    aliases=dict.fromkeys(
        ["opencv-python", "opencv-contrib-python", "opencv-contrib-python-headless"], "opencv-python-headless"
    ),
    extra="opencv",
)
