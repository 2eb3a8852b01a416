"""Networks that hold a bug of TVM."""

from faulty.builder import FLOAT, Net, holds


@holds("runtime/tvm/cast-symbolic-shape", "0.26.0", "0.27.0", given={"length": 6})
def length_normalized_classifier(n: Net) -> None:
    """A classifier that divides a sum over its tokens by their count, which it reads from a Cast shape."""
    x = n.feed_forward(n.input("tokens", [1, "length", 16]), 16)
    count = n.Gather(n.Cast(n.Shape(x), to=FLOAT), 1, axis=0)
    x = n.Div(n.ReduceSum(x, [1], keepdims=0), count)
    n.output("probabilities", n.Softmax(n.gemm(x, 16, 4), axis=1), [1, 4])
