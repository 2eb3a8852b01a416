import onnx
import torch
from torch import Tensor, nn


class Doubler(nn.Module):
    def forward(self, values: Tensor) -> Tensor:
        return values * 2


@torch.jit.script_if_tracing
def cut_windows(signal: Tensor, starts: Tensor):
    windows = torch.zeros(starts.size(0), 2)
    for k in range(starts.size(0)):
        windows[k] = signal[starts[k] : starts[k] + 2]
    return windows


class Cutter(nn.Module):
    def forward(self, signal: Tensor, starts: Tensor) -> Tensor:
        return cut_windows(signal, starts)


if __name__ == "__main__":
    signal = torch.arange(8.0)
    starts = torch.tensor([0, 3, 5])

    torch.onnx.export(
        Doubler(), (signal,), "doubler.onnx", input_names=["values"], output_names=["doubled"], dynamo=False
    )
    torch.onnx.export(
        Cutter(),
        (signal, starts),
        "cutter.onnx",
        input_names=["signal", "starts"],
        output_names=["windows"],
        dynamic_axes={"starts": {0: "count"}},
        dynamo=False,
    )

    first = onnx.load("doubler.onnx")
    second = onnx.load("cutter.onnx")
    onnx.checker.check_model(first)
    onnx.checker.check_model(second)

    merged = onnx.compose.merge_models(first, second, io_map=[("doubled", "signal")])
    onnx.save(merged, "merged.onnx")
