# https://github.com/pytorch/torchdynamo/issues/318, red on torch 2.13.0
# An error raised inside the captured graph escapes the function's own except clause.
import torch


def show_graph(graph_module, sample_inputs):
    print(graph_module.code)
    return graph_module.forward


def safe_inverse(n):
    try:
        return 1 // n
    except RuntimeError:
        return n + 2


values = [torch.tensor(1), torch.tensor(0)]
print("python:", [safe_inverse(n) for n in values])

optimized = torch.compile(safe_inverse, backend=show_graph)
print("dynamo:", [optimized(n) for n in values])
