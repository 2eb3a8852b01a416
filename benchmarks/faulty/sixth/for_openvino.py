"""Networks that hold a bug of OpenVINO."""

from faulty.builder import Net, holds


@holds("runtime/openvino/reducelogsumexp-overflow", "2026.2.1", "2026.3.0", quiet=True, opset=18, given={})
def cold_energy_detector(n: Net) -> None:
    """An outlier score from logits at a low temperature; quiet, since only the most confident rows overflow."""
    logits = n.mlp(n.input("features", [16, 12]), 12, 24, 24, 16, 10)
    energy = n.Mul(n.ReduceLogSumExp(n.Div(logits, 0.01), [1], keepdims=0), 0.01)
    n.output("inlier", n.Sigmoid(energy), [16])
