"""https://github.com/pytorch/pytorch/issues/192985"""

import torch


class FlatCos(torch.autograd.Function):
    """A cosine that claims to have no slope."""

    @staticmethod
    def forward(t):
        return t.cos()

    @staticmethod
    def setup_context(ctx, inputs, output):
        ctx.save_for_forward(inputs[0])
        ctx.save_for_backward(inputs[0])

    @staticmethod
    def backward(ctx, upstream):
        return upstream * 0

    @staticmethod
    def jvp(ctx, direction):
        return direction * 0


def slope(point, direction):
    _, tangent = torch.func.jvp(FlatCos.apply, (point,), (direction,))
    return tangent


point = torch.randn(5)
direction = torch.randn(5)
print(slope(point, direction))  # all zero
print(torch.compile(slope, fullgraph=True)(point, direction))  # not zero
