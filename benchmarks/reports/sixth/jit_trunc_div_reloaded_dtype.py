import torch
from torch.testing._internal.common_jit import JitCommonTestCase
from torch.testing._internal.common_utils import make_tensor

device = "cpu"
dtype = torch.float32

# a tensor with one dimension or more is fine
data = make_tensor((), device=device, dtype=dtype, requires_grad=True, exclude_zero=True)


def divide(t):
    return torch.div(t, 2.7, rounding_mode="trunc")


traced = torch.jit.trace(divide, data)
result = traced(data)

JitCommonTestCase().assertExportImport(traced.graph, (data,))
