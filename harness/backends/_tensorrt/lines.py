"""Which of TensorRT's two product lines suits this machine. `tox -e gpu` asks before it installs anything."""

from harness.backend_kit import cuda_driver

_FOR_RTX = {(7, 5), (8, 0), (8, 6), (8, 9), (12, 0), (12, 1)}


def suits_rtx() -> bool:
    """TensorRT-RTX builds with no GPU, and has no engine for an H100 or a B200."""
    return not cuda_driver.count()[0] or cuda_driver.capability() in _FOR_RTX
