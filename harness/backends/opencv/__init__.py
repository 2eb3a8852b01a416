"""OpenCV's DNN module."""

from harness.api import Backend

BACKEND = Backend(
    takes=["onnx"],
    packages=["opencv-python-headless"],
    imports=["cv2", "onnx"],
    options={"engine": ("new", "classic")},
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
