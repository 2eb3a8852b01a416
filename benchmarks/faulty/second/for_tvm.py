"""Networks that TVM gets wrong."""

import numpy as np

from faulty.blocks import attention, encoder, sampled
from faulty.builder import FLOAT, Net, holds


@holds("runtime/tvm/fold-reshape-zero-not-copied", "0.26.0", "0.27.0")
def patch_transformer(n: Net) -> None:
    """A vision transformer that flattens its patches and its grid of positions alike."""
    flat = n.constant([0, 0, -1])
    x = n.Reshape(n.conv(n.input("image", [1, 3, 12, 12]), 3, 16, stride=3), flat)
    x = n.Transpose(n.Add(x, n.Reshape(n.weight(1, 16, 4, 4), flat)), perm=[0, 2, 1])
    n.output("logits", n.gemm(n.mean(encoder(n, x, 16), 1), 16, 10), [1, 10])


@holds("runtime/tvm/gather-on-shape-keeps-first-index", "0.25.0.post1", "0.26.0")
def face_locator(n: Net) -> None:
    """A CNN that gives a face's centre, with the size of the map that it is relative to."""
    x = n.convs(n.input("image", [1, 3, 24, 32]), 3, 8, 12, 12, stride=2)
    n.output("centre", n.Sigmoid(n.logits(x, 12, 2)), [1, 2])
    n.output("map_size", n.Gather(n.Shape(x), [2, 3], axis=0), [2], np.int64)


@holds("runtime/tvm/scatternd-negative-index", "0.26.0", "0.27.0", quiet=True)
def next_item_recommender(n: Net) -> None:
    """A BERT4Rec that masks one item of each history. Quiet: one mask is misplaced, before a mean and a softmax."""
    x = n.linear(n.input("history", [4, 10, 8]), 8, 16)
    x = n.ScatterND(x, np.array([[0, 4], [1, 7], [2, 2], [3, -1]]), np.tile(n.weight(16), (4, 1)))
    x = n.Add(x, n.weight(10, 16))
    n.output("items", n.Softmax(n.gemm(n.mean(attention(n, x, 16), 1), 16, 300), axis=-1), [4, 300])


@holds("runtime/tvm/topk-indices-int32", "0.25.0.post1", "0.26.0")
def top_five_classifier(n: Net) -> None:
    """A CNN that gives its five best labels."""
    x = n.logits(n.convs(sampled(n, "image", [1, 3, 16, 16]), 3, 8, 16, 16, stride=2), 16, 40)
    best, labels = n.node("TopK", 2, n.Softmax(x, axis=1), [5], axis=1, largest=1, sorted=1)
    n.output("confidence", best, [1, 5])
    n.output("labels", labels, [1, 5], np.int64)


@holds("runtime/tvm/gatherelements-negative-index", "0.26.0", "0.27.0", quiet=True)
def token_likelihood(n: Net) -> None:
    """The likelihood of labels, where -1 is the last class. Quiet: one label in the batch is -1, and a mean follows."""
    x = encoder(n, sampled(n, "hidden", [2, 12, 16]), 16)
    labels = n.rng.integers(0, 30, (2, 12, 1))
    labels[1, 8] = -1
    scores = n.LogSoftmax(n.linear(x, 16, 30), axis=-1)
    picked = n.GatherElements(scores, n.input("labels", [2, 12, 1], np.int64, labels), axis=2)
    n.output("loss", n.Neg(n.mean(picked, 1, 2)), [2])


@holds("runtime/tvm/symbolic-dim-equal-folds-to-false", "0.27.0.post1", None, quiet=True)
def multi_view_classifier(n: Net) -> None:
    """A classifier that centres several views on their mean, but not a lone one. Quiet: it takes exactly one view."""
    views = n.input("views", ["views", 20])
    x = n.Relu(n.gemm(views, 20, 16))
    alone = n.Cast(n.Equal(n.Shape(views, start=0, end=1), [1]), to=FLOAT)
    x = n.Sub(x, n.Mul(n.mean(x, 0, keepdims=1), n.Sub(1.0, alone)))
    n.output("logits", n.mlp(x, 16, 16, 7), ["views", 7])


@holds("runtime/tvm/fold-max-operand-as-axis", "0.26.0", "0.27.0", quiet=True)
def relative_bias_attention(n: Net) -> None:
    """Attention with a learned bias for each distance. Quiet: the bias is small, and two softmaxes follow."""
    x = sampled(n, "hidden", [1, 8, 16])
    distance = n.Max(np.subtract.outer(np.arange(8), np.arange(8)), 0)
    x = n.attend(n.Add(n.scores(x, 16), n.Gather(n.weight(8), distance, axis=0)), x, 16)
    n.output("next_token", n.Softmax(n.linear(x, 16, 250), axis=-1), [1, 8, 250])


@holds("runtime/tvm/gathernd-negative-index", "0.26.0", "0.27.0")
def question_classifier(n: Net) -> None:
    """A text CNN that reads each question at its last word, which is -1 for the longest."""
    x = n.embed(n.input("tokens", [2, 9], np.int64, n.rng.integers(1, 80, (2, 9))), 80, 12)
    x = n.Transpose(n.convs(n.Transpose(x, perm=[0, 2, 1]), 12, 16, 16, rank=1), perm=[0, 2, 1])
    last = n.GatherND(x, n.input("read_at", [2, 2], np.int64, [[0, 5], [1, -1]]))
    n.output("logits", n.mlp(last, 16, 16, 6), [2, 6])
