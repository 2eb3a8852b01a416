"""https://github.com/pytorch/pytorch/issues/118304"""

import torch
import torch._dynamo
import torch._inductor
from torch.fx.experimental.proxy_tensor import make_fx

torch._dynamo.config.capture_scalar_outputs = True


def zeros_of_computed_length():
    length = torch.full((), 7).item()
    return (torch.full((length,), 0),)


if __name__ == "__main__":
    print("eager:", zeros_of_computed_length())
    graph = make_fx(zeros_of_computed_length, tracing_mode="symbolic")()
    print("compiled to", torch._inductor.aot_compile(graph, ()))
