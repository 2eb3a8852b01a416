"""Networks that an optimizer, a quantizer or a converter breaks."""

import numpy as np
from onnx import TensorProto, helper, numpy_helper

from faulty.blocks import attention, encoder, floats, inverted_residual, sampled, subgraph
from faulty.builder import END, FLOAT, INT64, Net, holds


def optional_prompt(n: Net, x: str, width: int) -> str:
    """Add a learned prompt or a default one, by a flag that was fixed at export."""
    default = subgraph(n, len(n.graph.node), [], [floats("default_prompt", width)])
    default.initializer.append(numpy_helper.from_array(n.weight(width), "default_prompt"))
    first = len(n.graph.node)
    learned = subgraph(n, first, [], [floats(n.Tanh(n.weight(width)), width)])
    return n.Add(x, n.If(np.bool_(False), then_branch=learned, else_branch=default))


@holds(
    "optimizer/onnxoptimizer/if-branch-returns-initializer",
    "0.4.2",
    None,
    on="onnxoptimizer: {passes: [eliminate_if_with_const_cond]}",
)
def prompted_encoder(n: Net) -> None:
    """A scripted encoder with an optional prompt."""
    x = optional_prompt(n, n.linear(n.input("features", ["batch", "length", 10]), 10, 16), 16)
    n.output("encoded", encoder(n, x, 16), ["batch", "length", 16])


@holds("optimizer/onnxoptimizer/if-branch-returns-initializer", "0.6.5", "0.7.0", on="onnxsim")
def mask_decoder(n: Net) -> None:
    """A segmenter with an optional prompt."""
    x = n.Transpose(n.convs(sampled(n, "image", [1, 3, 16, 16]), 3, 8, 12, stride=2), perm=[0, 2, 3, 1])
    x = n.Transpose(optional_prompt(n, x, 12), perm=[0, 3, 1, 2])
    n.output("mask", n.Sigmoid(n.conv(n.convs(x, 12, 8), 8, 1, 1)), [1, 1, 8, 8])


@holds(
    "converter/ort-quantize/static-softmax-left-out",
    "1.20.0",
    "1.20.1",
    on="ort-quantize: {mode: static, op_types_to_quantize: [MatMul], tolerance: {atol: 0.05}}",
)
def sentiment_classifier(n: Net) -> None:
    """An attention block with a softmax over three sentiments."""
    x = attention(n, sampled(n, "embeddings", ["batch", 10, 16], batch=4), 16)
    n.output("sentiment", n.Softmax(n.linear(n.mean(x, 1), 16, 3), axis=-1), ["batch", 3])


@holds("optimizer/onnxslim/cast-unknown-dtype", "0.1.84", "0.1.85", on="onnxslim: {no_shape_infer: true}")
def position_regressor(n: Net) -> None:
    """A CNN whose offsets become float64 coordinates."""
    x = inverted_residual(n, n.convs(n.input("tile", ["batch", 3, 16, 16]), 3, 8, 12, stride=2), 12, 3)
    x = n.Tanh(n.logits(x, 12, 2))
    degrees = n.Add(n.Mul(n.Cast(x, to=TensorProto.DOUBLE), np.float64(0.01)), np.array([48.8566, 2.3522]))
    n.output("coordinates", degrees, ["batch", 2], np.float64)


@holds("optimizer/onnxslim/conv-add-along-width", "0.1.97", "0.1.98", quiet=True)
def sound_event_tagger(n: Net) -> None:
    """A CNN with an embedding for each frequency. Quiet: the embedding is small, and pooling and a softmax follow."""
    x = n.convs(n.input("mel", ["batch", 1, "frames", 32]), 1, 8, stride=2)
    x = n.Relu(n.Add(n.conv(x, 8, 16), n.weight(1, 1, 1, 16, scale=0.02)))
    n.classify(inverted_residual(n, x, 16, 4), 16, 527, "batch")


@holds("optimizer/onnxslim/dropout-mask-replaced-by-data", "0.1.99", None)
def feature_selector(n: Net) -> None:
    """A tabular net whose gate reuses the dropout mask of its input."""
    x, mask = n.node("Dropout", 2, sampled(n, "features", ["batch", 12], batch=3), 0.2)
    gate = n.Mul(n.Sigmoid(n.mlp(x, 12, 20, 12)), n.Cast(mask, to=FLOAT))
    n.output("logits", n.mlp(n.Mul(x, gate), 12, 24, 24, 5), ["batch", 5])


@holds(
    "converter/ort-float16/unnamed-nodes-share-cast-names", "1.24.4", "1.25.0", on="ort-float16: {keep_io_types: true}"
)
def unnamed_feature_pyramid(n: Net) -> None:
    """A decoder with two upsamplings, from a converter that names no nodes."""
    x = inverted_residual(n, n.convs(n.input("image", [1, 3, 8, 8]), 3, 8, stride=2), 8, 2)
    for _ in range(2):
        x = n.convs(n.Resize(x, "", [1.0, 1.0, 2.0, 2.0], mode="nearest"), 8, 8)
        x = n.Min(x, 6.0)
    n.output("saliency", n.Sigmoid(n.conv(x, 8, 1, 1)), [1, 1, 16, 16])
    for node in n.graph.node:
        node.ClearField("name")


@holds("optimizer/onnxslim/loop-unused-body-input", "0.1.35", "0.1.36")
def iterative_flow_refiner(n: Net) -> None:
    """An optical flow head that refines its estimate four times in a Loop."""
    context = n.convs(sampled(n, "frames", [1, 6, 12, 12]), 6, 8, 8)
    start = n.conv(context, 8, 2)
    first = len(n.graph.node)
    refined = n.Add("estimate", n.conv(n.convs(n.Concat(context, "estimate", axis=1), 10, 8), 8, 2))
    step = helper.make_tensor_value_info("step", INT64, [])
    going, still = (helper.make_tensor_value_info(name, TensorProto.BOOL, []) for name in ("go", n.Identity("go")))
    body = subgraph(n, first, [step, going, floats("estimate", 1, 2, 12, 12)], [still, floats(refined, 1, 2, 12, 12)])
    flow = n.Resize(n.Loop(4, np.bool_(True), start, body=body), "", [1.0, 1.0, 2.0, 2.0], mode="linear")
    n.output("flow", n.Mul(n.convs(flow, 2, 2), 2.0), [1, 2, 24, 24])


@holds("optimizer/onnxscript/min-max-drops-rank", "0.5.0", "0.4.0", opset=18)
def throttle_policy(n: Net) -> None:
    """A policy for one observation, whose actions are bounded by limits that have a batch axis."""
    x = n.Tanh(n.linear(n.Tanh(n.linear(n.input("observation", [14]), 14, 24)), 24, 24))
    x = n.Min(n.Max(n.linear(x, 24, 4), np.full((1, 1), -1, np.float32)), np.ones((1, 1), np.float32))
    n.output("thrust", n.Add(n.Mul(x, 0.4), 0.5), [1, 4])


@holds("optimizer/onnxsim/matmul-add-empty-sequence", "0.7.1", "0.7.0")
def prefix_tuned_encoder(n: Net) -> None:
    """An encoder exported with a prefix of no tokens."""
    prefix = n.linear(sampled(n, "prefix", [2, 0, 12]), 12, 16)
    x = n.Concat(prefix, n.linear(sampled(n, "tokens", [2, 6, 12]), 12, 16), axis=1)
    n.output("encoded", n.feed_forward(n.layer_norm(x, 16), 16), [2, 6, 16])


@holds("optimizer/onnxscript/cse-type-attribute", "0.3.1", "0.3.0", opset=18)
def stateless_voice_detector(n: Net) -> None:
    """A scripted voice detector, exported with None for its optional state."""
    x = n.convs(n.input("audio", [1, 1, 64]), 1, 8, 8, stride=2, rank=1)
    state = n.Optional(type=helper.make_tensor_type_proto(FLOAT, [1, 8]))
    x = n.Mul(n.mean(x, 2), n.Where(n.OptionalHasElement(state), 0.5, 1.0))
    n.output("speech", n.Sigmoid(n.mlp(x, 8, 8, 1)), [1, 1])


@holds(
    "converter/onnx-version/pad-10-to-11-default-value", "1.13.1", "1.14.0", on="onnx-version: {opset: 11}", opset=10
)
def keras_mobilenet(n: Net) -> None:
    """A MobileNet with explicit padding before a strided convolution."""
    x = n.Pad(n.convs(n.input("image", [1, 3, 16, 16]), 3, 8), mode="constant", pads=[0, 0, 0, 0, 0, 0, 1, 1])
    x = n.Conv(x, n.weight(8, 1, 3, 3, scale=0.3), kernel_shape=[3, 3], strides=[2, 2], group=8)
    n.classify(inverted_residual(n, n.Relu(n.batch_norm(x, 8)), 8, 4), 8, 10)


@holds("optimizer/onnxscript/scatternd-symbolic-rows", "0.7.2", None, opset=18)
def stereo_state_update(n: Net) -> None:
    """A recurrent step that writes the states of two channels back in place."""
    state = sampled(n, "state", ["channels", 16], channels=2)
    x = n.Add(n.mlp(sampled(n, "frame", ["channels", 10], channels=2), 10, 16, 16), n.gemm(state, 16, 16))
    state = n.ScatterND(state, np.array([[0], [1]]), n.Tanh(x))
    n.output("gains", n.Sigmoid(n.mlp(state, 16, 16, 10)), ["channels", 10])


@holds("optimizer/onnxscript/reshape-allowzero-opset-13", "0.7.2", "0.7.1", opset=13)
def traced_alexnet(n: Net) -> None:
    """A CNN that flattens by x.view(x.size(0), 128)."""
    x = n.convs(n.convs(n.input("image", ["batch", 3, 16, 16]), 3, 8, stride=2), 8, 8, stride=2)
    shape = n.Concat(n.Unsqueeze(n.Gather(n.Shape(x), 0, axis=0), [0]), [128], axis=0)
    flat = n.Reshape(x, shape)
    n.graph.value_info.append(floats(flat, "batch", 128))
    n.output("logits", n.mlp(flat, 128, 32, 10), ["batch", 10])


@holds("optimizer/onnxsim/ir3-initializer-inputs", "0.4.33", "0.4.34", opset=8)
def caffe_squeezenet(n: Net) -> None:
    """A SqueezeNet of IR version 3, which lists its weights as inputs."""
    x = n.Relu(n.conv(n.convs(n.input("data", [1, 3, 16, 16]), 3, 12, stride=2), 12, 4, 1))
    x = n.Concat(n.Relu(n.conv(x, 4, 8, 1)), n.Relu(n.conv(x, 4, 8)), axis=1)
    n.classify(x, 16, 10)
    n.graph.input.extend(floats(weight.name, *weight.dims) for weight in n.graph.initializer)


@holds(
    "optimizer/onnxscript/weight-dequantize-folded",
    "0.5.6",
    "0.5.7",
    on="onnxscript: {has_ops: [DequantizeLinear]}",
    opset=21,
)
def weight_only_feed_forward(n: Net) -> None:
    """A transformer layer whose feed-forward block has int8 weights."""
    x = attention(n, n.input("hidden", ["batch", "length", 12]), 12)
    up, down = (n.DequantizeLinear(n.int8(*shape), 0.006, np.int8(0)) for shape in [(12, 24), (24, 12)])
    y = n.Relu(n.Add(n.MatMul(n.layer_norm(x, 12), up), n.weight(24)))
    n.output("next_hidden", n.Add(x, n.Add(n.MatMul(y, down), n.weight(12))), ["batch", "length", 12])


@holds("optimizer/onnxscript/splittosequence-uneven", "0.7.1", "0.7.2", quiet=True, opset=18)
def chunked_audio_pooling(n: Net) -> None:
    """An audio tagger that averages chunks of 20 frames. Quiet: the means hide the chunks' wrong sizes."""
    x = n.convs(sampled(n, "mel", [1, 10, 50]), 10, 12, 12, rank=1)
    chunks = n.SplitToSequence(x, 20, axis=2, keepdims=1)
    x = n.Concat(*(n.mean(n.SequenceAt(chunks, index), 2) for index in range(3)), axis=1)
    n.output("genres", n.Softmax(n.mlp(x, 36, 24, 50), axis=1), [1, 50])


@holds("optimizer/onnxscript/bn-shared-conv-weight", "0.6.2", "0.7.0", opset=18)
def siamese_change_detector(n: Net) -> None:
    """A Siamese CNN that compares two images."""
    stem = [n.constant(n.weight(8, 3, 3, 3, scale=0.2)), n.constant(n.weight(8))]
    norm = [n.constant(n.weight(8, mean=mean)) for mean in (1, 0, 0, 1)]
    before, after = (
        n.Relu(n.BatchNormalization(n.Conv(sampled(n, name, [1, 3, 12, 12]), *stem, pads=[1] * 4), *norm))
        for name in ("before", "after")
    )
    n.output("change", n.Sigmoid(n.conv(n.convs(n.Abs(n.Sub(before, after)), 8, 8), 8, 1, 1)), [1, 1, 12, 12])


@holds(
    "optimizer/onnxoptimizer/slice-pair-negative-axis",
    "0.3.13",
    "0.4.2",
    on="onnxoptimizer: {passes: [fuse_consecutive_slices]}",
    opset=13,
)
def box_head(n: Net) -> None:
    """A detection head that takes the box from its predictions, and then the size from the box."""
    x = n.mlp(n.input("regions", ["proposals", 20]), 20, 32, 32, 32, 9)
    size = n.Slice(n.Slice(x, [0], [4], [1], [1]), [2], [4], [-1], [1])
    n.output("sizes", n.Mul(n.Exp(size), [32.0, 48.0]), ["proposals", 2])
    n.output("classes", n.Softmax(n.Slice(x, [4], [END], [1], [1]), axis=1), ["proposals", 5])


@holds("optimizer/onnxoptimizer/slice-pair-negative-axis", "0.4.26", "0.4.27", on="onnxsim", opset=13)
def vocoder_tail(n: Net) -> None:
    """A vocoder's last layers, which trim the warm-up and then the padding."""
    x = n.conv(n.convs(sampled(n, "mel", [1, 8, 40]), 8, 12, 8, rank=1), 8, 1, rank=1)
    x = n.Slice(n.Slice(n.Squeeze(x, [1]), [4], [40], [1], [1]), [0], [32], [-1], [1])
    n.output("audio", n.Mul(n.Tanh(x), 0.95), [1, 32])


@holds("optimizer/onnxsim/zero-pad-into-maxpool", "0.6.5", "0.7.0", quiet=True, opset=13)
def tiny_darknet(n: Net) -> None:
    """A Darknet that pads before a pool. Quiet: only small negatives on the border change, and a softmax follows."""
    x = n.LeakyRelu(n.batch_norm(n.conv(n.input("image", [1, 3, 26, 26]), 3, 8, stride=2), 8), alpha=0.1)
    x = n.MaxPool(n.Pad(x, [0, 0, 0, 0, 0, 0, 1, 1], 0.0, mode="constant"), kernel_shape=[2, 2], strides=[1, 1])
    n.classify(n.LeakyRelu(n.conv(x, 8, 16), alpha=0.1), 16, 80)
