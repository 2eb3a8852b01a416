"""The same call, in an exported script."""

from harness.api import Lines, Script

_PACKAGE = "opencv-python-headless"


def lines(script: Script) -> Lines:
    """It runs on later releases too, which name the engines differently."""
    is_old, asked = script.is_before(_PACKAGE, "5"), script.options.get("engine")
    if is_old:
        engine = ""
    elif asked == "classic":
        engine = ", cv2.dnn.ENGINE_CLASSIC"
    elif script.is_before(_PACKAGE, "5.1"):
        engine = ', getattr(cv2.dnn, "ENGINE_NEW", None) or cv2.dnn.ENGINE_OPENCV'
    else:
        engine = ", cv2.dnn.ENGINE_OPENCV"
    build = [f"net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8){engine})"]
    if from_file := asked == "classic" and not is_old:
        build = ['onnx.save(model, "model.onnx")', f'net = cv2.dnn.readNetFromONNX("model.onnx"{engine})']
    if "threads" in script.options:
        build.insert(0, f"cv2.setNumThreads({script.options['threads']})")
    has_3d = any(getattr(value, "ndim", 0) == 3 for call in script.calls for value in call.values())
    call = [
        "for name, value in inputs.items():",
        f"    net.setInput({'cv2.Mat(value, wrap_channels=False)' if has_3d else 'value'}, name)",
        "outputs = list(net.forward([output.name for output in model.graph.output]))",
    ]
    for index, value in enumerate(script.expected if is_old else ()):
        if getattr(value, "ndim", 2) < 2:
            flat = f"outputs[{index}].reshape({-1 if value.ndim else ()})"
            call.append(f"outputs[{index}] = {flat}  # before OpenCV 5, a Mat has at least two axes")
    # Why the new engine did not load a model is only in its log.
    environ = {} if is_old or script.wrong else {"OPENCV_LOG_LEVEL": "INFO"}
    return Lines(["import cv2"], build, call, environ=environ, writes_files=from_file)
