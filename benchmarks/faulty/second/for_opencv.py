"""Networks that OpenCV's DNN module gets wrong."""

import numpy as np

from faulty.blocks import encoder, inverted_residual, sampled, spelled_out_norm, standardize
from faulty.builder import FLOAT, Net, holds


@holds("runtime/opencv/lstm-peepholes-swapped", "5.0.0.93", "5.1.0.95", quiet=True, opset=14)
def handwriting_reader(n: Net) -> None:
    """A CRNN with a peephole LSTM. Quiet: the peepholes are small, and a softmax over 96 characters follows."""
    x = n.mean(inverted_residual(n, n.convs(n.input("line", [1, 1, 8, 24]), 1, 8, 12, stride=2), 12, 2), 2)
    weights = n.weight(1, 64, 12, scale=0.3), n.weight(1, 64, 16, scale=0.2), n.weight(1, 128)
    state = np.zeros((1, 1, 16), np.float32)
    x = n.LSTM(n.Transpose(x, perm=[2, 0, 1]), *weights, "", state, state, n.weight(1, 48), hidden_size=16)
    n.output("characters", n.Softmax(n.gemm(n.Reshape(x, [12, 16]), 16, 96), axis=1), [12, 96])


@holds("runtime/opencv/matmul-broadcast-weight", "5.0.0.93", "5.1.0.95")
def mixture_of_experts(n: Net) -> None:
    """A dense mixture of four experts, whose weights are one stacked tensor."""
    x = n.layer_norm(sampled(n, "tokens", ["batch", 6, 12], batch=2), 12)
    gates = n.Unsqueeze(n.Transpose(n.Softmax(n.linear(x, 12, 4), axis=-1), perm=[0, 2, 1]), [3])
    experts = n.Relu(n.MatMul(n.Unsqueeze(x, [1]), n.weight(4, 12, 20, scale=0.3)))
    y = n.ReduceSum(n.Mul(n.MatMul(experts, n.weight(4, 20, 12, scale=0.2)), gates), [1], keepdims=0)
    n.output("mixed", n.Add(x, y), ["batch", 6, 12])


@holds("optimizer/opencv/float64-gemm-drops-relu", "5.1.0.95", None, dtype=np.float64)
def house_price_regressor(n: Net) -> None:
    """A float64 pipeline of a scaler, an MLP and the inverse scaling of the target."""
    x = n.Div(n.Sub(n.input("features", ["batch", 11]), n.weight(11)), n.weight(11, mean=1))
    n.output("price", n.Add(n.Mul(n.mlp(x, 11, 32, 16, 8, 1), 80_000.0), 310_000.0), ["batch", 1])


@holds("optimizer/opencv/layernorm-fusion-keepdims0", "5.1.0.95", None, opset=13)
def connectome_classifier(n: Net) -> None:
    """A classifier on a square matrix of affinities, standardized without keepdim."""
    x = n.Tanh(n.gemm(sampled(n, "regions", [16, 30]), 30, 12))
    x = spelled_out_norm(n, n.MatMul(x, n.Transpose(x, perm=[1, 0])), 16, axis=-1, keepdims=0)
    n.output("diagnosis", n.mlp(n.Reshape(x, [1, 256]), 256, 24, 3), [1, 3])


@holds("optimizer/opencv/qdq-flatten-runtime-scale", "5.1.0.95", None)
def recalibrated_lenet(n: Net) -> None:
    """A LeNet whose activation scale is an input, so that it can be calibrated on the device."""
    x = n.convs(n.convs(sampled(n, "digit", [1, 1, 12, 12]), 1, 6, stride=2), 6, 8, stride=2)
    grid = n.input("activation_scale", [], given=0.03), n.constant(np.int8(0))
    x = n.Flatten(n.DequantizeLinear(n.QuantizeLinear(x, *grid), *grid), axis=1)
    x = n.DequantizeLinear(n.QuantizeLinear(x, *grid), *grid)
    n.output("logits", n.mlp(x, 72, 24, 10), [1, 10])


@holds("runtime/opencv/quantize-defaults-to-int8", "4.14.0.94", "5.0.0.93", quiet=True, opset=13)
def fake_quantized_scene_classifier(n: Net) -> None:
    """A CNN with unsigned activations and no zero points. Quiet: only the large activations of real pixels clip."""
    x = n.convs(n.Mul(n.input("pixels", [1, 3, 24, 24]), 1 / 255), 3, 8, 8, stride=2)
    scale = n.constant(0.004)
    x = n.DequantizeLinear(n.QuantizeLinear(x, scale), scale)
    n.classify(inverted_residual(n, x, 8), 8, 20)


@holds("optimizer/opencv/quantized-maxpool-indices", "5.1.0.95", None)
def quantized_keypoint_detector(n: Net) -> None:
    """A heatmap head that finds the peak of each cell on quantized scores."""
    x = n.Sigmoid(n.conv(n.convs(n.input("image", [1, 1, 16, 16]), 1, 8, 8), 8, 2, 1))
    grid = n.constant(1 / 128), n.constant(np.int8(0))
    peaks, places = n.node("MaxPool", 2, n.QuantizeLinear(x, *grid), kernel_shape=[4, 4], strides=[4, 4])
    n.output("scores", n.Reshape(n.DequantizeLinear(peaks, *grid), [1, 32]), [1, 32])
    n.output("places", n.Reshape(places, [1, 32]), [1, 32], np.int64)


@holds("runtime/opencv/gathernd-negative-index", "5.1.0.95", None)
def reward_model(n: Net) -> None:
    """An attention block that scores each sequence from its last token."""
    x = encoder(n, n.input("embeddings", [3, 7, 16]), 16)
    last = n.GatherND(x, np.array([[row, -1] for row in range(3)]), batch_dims=0)
    n.output("reward", n.mlp(last, 16, 16, 1, act="Tanh"), [3, 1])


@holds("runtime/opencv/convtranspose-output-shape-adds-one", "5.0.0.93", "5.1.0.95")
def denoising_autoencoder(n: Net) -> None:
    """A convolutional autoencoder whose decoder states its output's size."""
    x = inverted_residual(n, n.convs(n.input("noisy", [1, 1, 20, 28]), 1, 8, stride=2), 8, 4)
    x = n.ConvTranspose(x, n.weight(8, 6, 2, 2, scale=0.3), kernel_shape=[2, 2], strides=[2, 2], output_shape=[20, 28])
    n.output("clean", n.Sigmoid(n.conv(n.Relu(x), 6, 1)), [1, 1, 20, 28])


@holds("runtime/opencv/maxpool-dilations-ignored", "4.14.0.94", "5.0.0.93", quiet=True, opset=13)
def texture_classifier(n: Net) -> None:
    """A CNN with a dilated pool. Quiet: global pooling hides the wrong size, and a softmax follows."""
    x = n.convs(sampled(n, "patch", [1, 3, 32, 32]), 3, 8, 12)
    x = n.MaxPool(x, kernel_shape=[2, 2], strides=[1, 1], dilations=[2, 2], pads=[0] * 4, ceil_mode=0)
    n.classify(n.convs(x, 12, 16, stride=2), 16, 47)


@holds("runtime/opencv/softmax-11-not-flattened", "5.0.0.93", "5.1.0.95", opset=11)
def landmark_regressor(n: Net) -> None:
    """Facial landmarks by a soft argmax over each heatmap."""
    x = inverted_residual(n, n.convs(n.input("face", [1, 3, 24, 24]), 3, 8, stride=2), 8, 3)
    heat = n.Reshape(n.Softmax(n.conv(x, 8, 5, 1), axis=2), [1, 5, 144])
    grid = np.indices((12, 12), np.float32).reshape(2, 144).T / 11
    n.output("landmarks", n.MatMul(heat, grid), [1, 5, 2])


@holds("runtime/opencv/reducemax-of-minus-infinity", "5.0.0.93", "5.1.0.95", quiet=True)
def polyline_encoder(n: Net) -> None:
    """A PointNet that pools each lane's valid points. Quiet: only a lane that is all padding goes wrong."""
    points = sampled(n, "points", [1, 6, 10, 4])
    valid = n.input("valid", [1, 6, 10, 1], bool, np.arange(10)[:, None] < np.c_[[10, 7, 9, 3, 5, 0]][None, ..., None])
    x = n.Add(n.linear(n.Relu(n.linear(points, 4, 16)), 16, 16), n.Log(n.Cast(valid, to=FLOAT)))
    x = n.ReduceMax(n.Transpose(x, perm=[0, 1, 3, 2]), axes=[3], keepdims=0)
    x = n.Tanh(n.Where(n.IsInf(x), np.zeros((1, 6, 16), np.float32), x))
    n.output("map_embedding", n.gemm(n.mean(x, 1), 16, 8), [1, 8])


@holds("runtime/opencv/resize-antialias-ignored", "5.0.0.93", "5.1.0.95", quiet=True, opset=18)
def photo_classifier(n: Net) -> None:
    """A MobileNet with its preprocessing. Quiet: global pooling and a softmax over 1,000 classes follow."""
    x = n.Resize(n.input("pixels", [1, 3, 48, 48]), "", "", [1, 3, 32, 32], mode="linear", antialias=1)
    x = n.convs(standardize(n, x), 3, 8, stride=2)
    n.classify(inverted_residual(n, x, 8, 5), 8, 1000)


@holds("runtime/opencv/cumsum-middle-axis", "4.8.1.78", "4.9.0.80", opset=13)
def lidar_occupancy(n: Net) -> None:
    """A net that accumulates density along the depth bins of each ray to find what is visible."""
    density = n.Sigmoid(n.conv(n.convs(sampled(n, "range_image", [1, 2, 4, 6]), 2, 8, 8), 8, 24, 1))
    density = n.Reshape(n.Transpose(density, perm=[0, 2, 1, 3]), [4, 24, 6])
    visible = n.Exp(n.Mul(n.CumSum(density, np.int32(1), exclusive=0, reverse=0), -0.3))
    n.output("depth", n.conv(n.Mul(visible, density), 24, 1, 1, rank=1), [4, 1, 6])


@holds("runtime/opencv/dft-20-default-axis", "5.1.0.95", None, opset=20)
def wake_word_detector(n: Net) -> None:
    """A log spectrogram of windowed frames, then a CNN."""
    frames = n.Mul(n.Reshape(n.input("audio", [1, 384]), [1, 12, 32]), np.hanning(32).astype(np.float32))
    spectrum = n.DFT(n.Unsqueeze(frames, [3]), inverse=0, onesided=0)
    x = n.Log(n.Add(n.ReduceSum(n.Mul(spectrum, spectrum), [3], keepdims=0), 0.01))
    n.classify(n.convs(n.Unsqueeze(x, [1]), 1, 8, 8, stride=2), 8, 4)
