"""onnxruntime's converter of float32 models to float16."""

from harness.backend_kit.families import onnxruntime_tool

BACKEND = onnxruntime_tool(
    options={"sort": bool},
    tolerances={"float32": (2e-3, 1e-3)},  # float16's
    precision=lambda _: "float16",
    route_options=["keep_io_types"],
)
